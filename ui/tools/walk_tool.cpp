#include "walk_tool.h"

#include "crowding.h"
#include "drawing.h"
#include "level_terrain.h"
#include "preview_gesture.h"
#include "walk_edits.h"
#include "zonesmith/authoring/shaping/geos.h"
#include "zonesmith/routes/solids.h"

#include <algorithm>

namespace zonesmith {
namespace {

constexpr int steersPerSecond = 50;

} // namespace

/// The body follows the pointer. Dropped unfinished, it leaves the trail as it was.
class WalkTool::Lead : public Gesture {
public:
    Lead(WalkPlayer& player, double precision, const ToolInput& start)
        : player_(&player), precision_(precision), before_(player.hasTrail() ? player.path() : MeasuredPath()) {
        const std::vector<Vec2>& trail = before_.positions();
        if (!trail.empty() &&
            distance(trail.back(), start.world) <= std::max(player.body().outerRadius(), start.pickRadius)) {
            grip_ = trail.back() - start.world;
        } else {
            player.setTrail(MeasuredPath(std::vector{roundTo(precision, start.world)}));
        }
    }
    ~Lead() override {
        if (!isFinished_) {
            player_->setTrail(before_);
        }
    }

    void move(const ToolInput& input) override { player_->extendTrail(roundTo(precision_, input.world + grip_)); }
    void finish() override { isFinished_ = true; }

private:
    WalkPlayer* player_;
    double precision_;
    MeasuredPath before_;
    Vec2 grip_;
    bool isFinished_ = false;
};

WalkTool::WalkTool(Document& document, const Preferences& preferences)
    : Tool(document, preferences), player_(&document.walkPlayer()) {
    steering_.setInterval(1000 / steersPerSecond);
    steering_.setTimerType(Qt::PreciseTimer);
    QObject::connect(&steering_, &QTimer::timeout, &steering_, [this] { steer(); });
}

QString WalkTool::hint() const {
    if (player_->hasTrail()) {
        return tr("Drag the body, click, or steer with the arrow keys. Shift+click teleports. Enter keeps this as a "
                  "walk, and Esc clears it.");
    }
    return player_->walk() ? tr("Drag a position of the walk to move it, or Shift+click it to teleport there. Click or "
                                "drag elsewhere to start another.")
                           : tr("Drag a body through the zones, click its way, or steer it with the arrow keys.");
}

void WalkTool::click(const ToolInput& input) {
    if (const std::optional<std::size_t> step = stepAt(input); step && input.shift()) {
        toggleTeleport(document(), *step);
    } else {
        player_->extendTrail(snapper().snap(input, {.isBody = true}), input.shift());
    }
}

bool WalkTool::doubleClick(const ToolInput& /*input*/) {
    if (player_->path().positions().size() > 1) {
        keepTrail(document());
    }
    return true;
}

std::unique_ptr<Gesture> WalkTool::beginDrag(const ToolInput& start) {
    if (std::unique_ptr<Gesture> gesture = dragPosition(start)) {
        return gesture;
    }
    return std::make_unique<Lead>(*player_, level().settings.precision, start);
}

std::optional<std::size_t> WalkTool::stepAt(const ToolInput& input) const {
    const std::vector<Vec2>& positions = player_->path().positions();
    const auto nearest = std::ranges::min_element(positions, {}, [&](Vec2 at) { return distance(at, input.world); });
    if (!player_->chosen() || nearest == positions.end() || distance(*nearest, input.world) > input.pickRadius) {
        return std::nullopt;
    }
    // A respawn comes back to a position that the walk has had before, and Shift is after the teleport.
    for (const std::size_t step : player_->path().teleports()) {
        if (input.shift() && positions[step] == *nearest) {
            return step;
        }
    }
    const auto again = std::find(nearest + 1, positions.end(), *nearest);
    const bool wantsLater = input.shift() && nearest == positions.begin() && again != positions.end();
    return static_cast<std::size_t>((wantsLater ? again : nearest) - positions.begin());
}

std::unique_ptr<Gesture> WalkTool::dragPosition(const ToolInput& start) {
    const std::optional<std::size_t> grabbedStep = stepAt(start);
    if (!grabbedStep) {
        return nullptr;
    }
    return std::make_unique<PreviewGesture>(
        document(), tr("Move Position of Walk"),
        [this, number = *player_->chosen(), step = *grabbedStep, handle = player_->path().positions()[*grabbedStep],
         grabbed = start.world](const ToolInput& input) {
            const Vec2 to = snapper().snap(carrying(handle, grabbed, input), {.isBody = true});
            return DragResult{[=](Edit& edit) { edit.settings().walks[number].path[step] = to; },
                              measureText(to.x) + ", " + measureText(to.y)};
        });
}

bool WalkTool::key(int key, Qt::KeyboardModifiers /*modifiers*/) {
    if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down) {
        heldArrows_.insert(key);
        if (!steering_.isActive()) {
            steering_.start();
            steer();
        }
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && player_->hasTrail()) {
        interrupt();
        keepTrail(document());
    } else if (key == Qt::Key_Backspace && player_->hasTrail()) {
        MeasuredPath trail = player_->path();
        trail.removeLast();
        player_->setTrail(std::move(trail));
    } else if (key == Qt::Key_Escape && !player_->isEmpty()) {
        player_->clear();
    } else {
        return false;
    }
    return true;
}

void WalkTool::keyRelease(int key) {
    heldArrows_.erase(key);
    if (heldArrows_.empty()) {
        steering_.stop();
    }
}

void WalkTool::interrupt() {
    heldArrows_.clear();
    steering_.stop();
}

void WalkTool::steer() {
    const auto held = [this](int arrow) { return heldArrows_.contains(arrow) ? 1.0 : 0.0; };
    const Vec2 direction{held(Qt::Key_Right) - held(Qt::Key_Left), held(Qt::Key_Down) - held(Qt::Key_Up)};
    if (direction == Vec2{}) {
        return;
    }
    const double precision = level().settings.precision;
    if (!player_->hasTrail()) {
        const Vec2 start = player_->isEmpty() ? viewCenter_ : player_->path().at(player_->position());
        player_->extendTrail(roundTo(precision, start));
    }
    const double stride = std::max(player_->speed() / steersPerSecond / length(direction), precision);
    const Vec2 from = player_->path().positions().back();
    const GameState state = player_->lastState();
    const Solids solids(document().index(), document().terrain().shown(), &state);
    try {
        if (const Vec2 to = roundTo(precision, solids.slide({from, from + direction * stride}, player_->body()));
            to != from) {
            player_->extendTrail(to);
        }
    } catch (const geos::Error&) {
        interrupt();
    }
}

void WalkTool::drawOverlay(QPainter& painter, const Camera& camera) {
    viewCenter_ = camera.center;
    if (const Walk* walk = player_->walk()) {
        Crowding crowding(camera.size, 16);
        for (const Vec2 position : walk->path) {
            if (crowding.claim(camera.toScreen(position))) {
                drawHandle(painter, camera.toScreen(position));
            }
        }
    }
}

} // namespace zonesmith
