#include "wand_tool.h"

#include "backdrop_image.h"
#include "draft_shape.h"
#include "map_backdrop.h"
#include "new_zones.h"
#include "zonesmith/authoring/tracing/wand.h"

#include <QtMath>

namespace zonesmith {
namespace {

struct PlacedPicture {
    QImage image;
    Vec2 position;
    double scale = 1;
};

/// The map near `point` if one lies there, else the backdrop image.
PlacedPicture pictureAround(Document& document, Vec2 point) {
    if (const MapBackdrop& map = document.mapBackdrop(); map.bounds().contains(point)) {
        constexpr double reach = 1024;
        const Box bounds = map.bounds();
        const Vec2 corner{std::floor(std::max(bounds.min.x, point.x - reach)),
                          std::floor(std::max(bounds.min.y, point.y - reach))};
        const QSize size(qCeil(std::min(bounds.max.x, point.x + reach) - corner.x),
                         qCeil(std::min(bounds.max.y, point.y + reach) - corner.y));
        return {size.isEmpty() ? QImage() : map.painter()->render(corner, size, 1), corner};
    }
    const std::optional<Backdrop>& backdrop = document.level().settings.backdrop;
    return backdrop ? PlacedPicture{document.backdropImage().image(), backdrop->position, backdrop->scale}
                    : PlacedPicture{};
}

} // namespace

/// Dragging sideways changes the tolerance, by one for two screen pixels.
class WandTool::Tuning : public Gesture {
public:
    Tuning(WandTool& tool, const ToolInput& start) : tool_(&tool), start_(start), startTolerance_(tool.tolerance_) {
        tool.seed_ = start;
        tool.trace();
    }
    ~Tuning() override {
        tool_->traced_.reset();
        tool_->tolerance_ = finished_ ? tool_->tolerance_ : startTolerance_;
    }

    void move(const ToolInput& input) override {
        const double travel = 4 * (input.world.x - start_.world.x) / start_.pickRadius;
        const int offset = static_cast<int>(std::lround(std::clamp(travel, -1e4, 1e4)));
        const int tolerance = std::clamp(tool_->tolerance_ + offset - std::exchange(offset_, offset), 0, 255);
        if (std::exchange(tool_->tolerance_, tolerance) != tolerance) {
            tool_->trace();
        }
    }

    void finish() override {
        finished_ = true;
        tool_->addTraced();
    }

private:
    WandTool* tool_;
    ToolInput start_;
    int startTolerance_;
    int offset_ = 0;
    bool finished_ = false;
};

QString WandTool::hint() const {
    if (document().backdropImage().image().isNull() && !document().mapBackdrop().painter()) {
        return tr("The wand traces the backdrop. Choose one in the File menu.");
    }
    if (traced_) {
        return tr("Tolerance %1: %L2 vertices. [ and ] change it; Esc cancels.")
            .arg(tolerance_)
            .arg(traced_->vertexCount());
    }
    return tr("Tolerance %1: drag sideways, or [ and ]. Click to trace a colour; with Alt, opacity.").arg(tolerance_);
}

void WandTool::hover(const ToolInput& input) {
    if (!seed_ || seed_->world != input.world) {
        traced_.reset();
    }
    seed_ = input;
}

void WandTool::click(const ToolInput& input) {
    seed_ = input;
    trace();
    addTraced();
}

std::unique_ptr<Gesture> WandTool::beginDrag(const ToolInput& start) { return std::make_unique<Tuning>(*this, start); }

bool WandTool::adjust(int steps) {
    tolerance_ = std::clamp(tolerance_ + 4 * steps, 0, 255);
    trace();
    return true;
}

bool WandTool::key(int key, Qt::KeyboardModifiers /*modifiers*/) {
    return key == Qt::Key_Escape && std::exchange(traced_, {}).has_value();
}

void WandTool::drawOverlay(QPainter& painter, const Camera& camera) {
    if (traced_) {
        drawDraftShape(painter, camera, *traced_);
    }
}

void WandTool::trace() {
    traced_.reset();
    if (!seed_) {
        return;
    }
    const auto [image, position, scale] = pictureAround(document(), seed_->world);
    if (image.isNull()) {
        return;
    }
    const std::span pixels(reinterpret_cast<const std::uint32_t*>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(std::uint32_t));
    traced_ = traceRegion({pixels, image.width(), image.height(), position, scale}, seed_->world,
                          {tolerance_, seed_->alt(), level().settings.precision});
}

void WandTool::addTraced() {
    if (std::optional<Shape> shape = std::exchange(traced_, {})) {
        addZone(document(), std::move(*shape));
    } else if (seed_ && document().backdropImage().bounds().contains(seed_->world)) {
        Q_EMIT document().notice(tr("That region is too fine for the level's precision."));
    } else {
        Q_EMIT document().notice(tr("There is no backdrop here to trace."));
    }
}

} // namespace zonesmith
