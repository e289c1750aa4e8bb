#include "play_mode.h"

#include "editor.h"
#include "level_terrain.h"
#include "long_work.h"
#include "plain_text.h"
#include "present_game.h"
#include "routes.h"
#include "spotlight.h"
#include "walk_player.h"
#include "zonesmith/model/flags.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace zonesmith {
namespace {

constexpr std::array jumpKeys{Qt::Key_Space, Qt::Key_Z, Qt::Key_C};
constexpr std::array dashKeys{Qt::Key_X, Qt::Key_Shift};

} // namespace

PlayMode::PlayMode(Editor& editor) : QObject(&editor.workspace), editor_(&editor) {
    frames_.setInterval(8);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &PlayMode::advance);
    connect(&editor.workspace, &Workspace::toolTaken, this, &PlayMode::stop);
    connect(&editor.workspace, &QTabWidget::currentChanged, this, [this] {
        if (!isChangingLevel_) {
            stop();
        }
    });
}

std::optional<play::Setup> PlayMode::setupFrom(std::optional<Vec2> at) {
    Document& document = editor_->document();
    const Route* chosen = document.spotlight().route();
    // A goal that is never touched.
    Route route = chosen && chosen->isPlayers
                      ? *chosen
                      : Route{.goal = {0, -maxCoordinate}, .floor = document.terrain().floor(), .isPlayers = true};
    if (at || !chosen || !chosen->isPlayers) {
        const std::optional<ToolInput> pointer = editor_->canvas().pointer();
        route.start =
            startNear(document, route, at.value_or(pointer ? pointer->world : editor_->canvas().camera().center));
    }
    const std::optional<std::size_t> number = editor_->project.levelOf(document);
    const std::optional<PresentGame> present = number ? std::optional(PresentGame(editor_->project)) : std::nullopt;
    const std::string name = QFileInfo(document.displayName()).completeBaseName().toStdString();
    play::Setup setup;
    const bool isReady = runLongWork(tr("Reading the game"), [&] {
        setup = play::setupOf(present ? present->read()
                                      : gameOfOneLevel(std::make_shared<const Level>(document.level()), name),
                              number.value_or(0), route);
    });
    return isReady ? std::optional(std::move(setup)) : std::nullopt;
}

void PlayMode::start(std::optional<Vec2> at) {
    stop();
    if (std::optional<play::Setup> setup = setupFrom(at)) {
        setup_ = std::move(*setup);
        shownLevel_ = setup_.level;
        restart();
    }
}

void PlayMode::restart() {
    try {
        game_.emplace(setup_);
    } catch (const std::runtime_error& failure) {
        failWith(failure);
        return;
    }
    if (!view_) {
        enter(editor_->workspace.current());
        // Large enough to see, but no closer than the user has chosen.
        const Camera& camera = view_->canvas().camera();
        view_->canvas().lookAt(camera.center,
                               std::max(camera.zoom, 20 / std::max({player().width, player().height, 1.0})));
    }
    log_.clear();
    ticksDue_ = 0;
    sinceFrame_.start();
    frames_.start();
    noteHappenings();
    follow();
}

void PlayMode::failWith(const std::exception& failure) {
    stop();
    showError(&editor_->window, tr("The level can't be played."),
              tr("The cause is that %1.").arg(toQt(failure.what())));
}

void PlayMode::stop() {
    if (game_ || view_) {
        frames_.stop();
        held_.clear();
        game_.reset();
        leaveView();
        editor_->commands.refresh();
    }
}

void PlayMode::enter(LevelView& view) {
    view_ = &view;
    view.tool().cancelDrag();
    view.document().walkPlayer().setPlaying(false);
    if (view.document().walkPlayer().isGhost()) {
        view.document().walkPlayer().clear();
    }
    view.canvas().setInput(this);
    view.canvas().installEventFilter(this);
    view.canvas().setFocus();
    connections_ = {connect(&view.document(), &Document::changed, this, &PlayMode::stop),
                    connect(&view, &LevelView::closing, this, [this] {
                        frames_.stop();
                        view_ = nullptr;
                        game_.reset();
                    })};
    gates_.clear();
    forEachLogic(level(), [this](Slot slot, Logic logic) {
        if (level().zones[slot].terrain) {
            gates_.emplace_back(slot, std::move(logic));
        }
    });
    editor_->commands.refresh();
}

void PlayMode::leaveView() {
    for (const QMetaObject::Connection& connection : std::exchange(connections_, {})) {
        disconnect(connection);
    }
    if (LevelView* view = std::exchange(view_, nullptr)) {
        view->canvas().removeEventFilter(this);
        view->canvas().setInput(&view->tool());
        view->canvas().refresh();
    }
}

bool PlayMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    // Letters are the game's, but commands such as Save and Play itself still work.
    const bool isCommand = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
                           (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35);
    if (isCommand && type != QEvent::KeyRelease) {
        return false;
    }
    event->accept();
    if (type == QEvent::KeyRelease && !key.isAutoRepeat()) {
        held_.erase(key.key());
    } else if (type == QEvent::KeyPress && !key.isAutoRepeat()) {
        takeKey(key.key());
    }
    return true;
}

void PlayMode::takeKey(int key) {
    held_.insert(key);
    wantsJump_ = wantsJump_ || std::ranges::count(jumpKeys, key) > 0;
    wantsDash_ = wantsDash_ || std::ranges::count(dashKeys, key) > 0;
    if (key == Qt::Key_Escape) {
        stop();
    } else if (key == Qt::Key_R) {
        restart();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        keep();
    }
}

play::Input PlayMode::takeInput() {
    const auto lean = [this](int arrow, int letter) {
        return held_.contains(arrow) || held_.contains(letter) ? 1.0 : 0.0;
    };
    play::Input input{{lean(Qt::Key_Right, Qt::Key_D) - lean(Qt::Key_Left, Qt::Key_A),
                       lean(Qt::Key_Down, Qt::Key_S) - lean(Qt::Key_Up, Qt::Key_W)}};
    const bool holdsJump = std::ranges::any_of(jumpKeys, [this](int key) { return held_.contains(key); });
    input.jump = std::exchange(wantsJump_, false) ? play::Button::Pressed
                 : holdsJump                      ? play::Button::Held
                                                  : play::Button::Up;
    input.dashes = std::exchange(wantsDash_, false);
    facing_ = input.stick.x == 0 ? facing_ : input.stick.x;
    input.stick.x = input.dashes && input.stick == Vec2() ? facing_ : input.stick.x;
    return input;
}

void PlayMode::advance() {
    if (isChangingLevel_ || isLongWorkRunning()) {
        return;
    }
    // After a pause the game goes on, and does not catch up.
    constexpr double longestFrame = 0.1;
    constexpr double mostTicks = 1000;
    const double seconds = std::min(static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9, longestFrame);
    sinceFrame_.start();
    ticksDue_ = std::min(ticksDue_ + seconds * setup_.game.levels[setup_.level].level->settings.rules.motion.tickRate,
                         mostTicks);
    if (ticksDue_ < 1) {
        return;
    }
    try {
        for (; ticksDue_ >= 1; ticksDue_ -= 1) {
            game_->tick(takeInput());
            noteHappenings();
        }
    } catch (const std::runtime_error& failure) {
        failWith(failure);
        return;
    }
    follow();
}

void PlayMode::noteHappenings() {
    using Kind = play::Happening::Kind;
    constexpr qsizetype mostLines = 4;
    for (const auto& [kind, number, item] : game_->happenings()) {
        const QString name = item ? toQt(titleOf(*setup_.game.levels[number].level, *item)) : QString();
        if (kind != Kind::Enter && kind != Kind::Exit) {
            log_ << (kind == Kind::Fire   ? tr("“%1” fires").arg(name)
                     : kind == Kind::Goal ? tr("At the goal")
                                          : tr("The player dies"));
        }
    }
    log_ = log_.last(std::min(log_.size(), mostLines));
}

void PlayMode::follow() {
    const play::Frame frame = game_->way().frames.back();
    const Camera before = view_->canvas().camera();
    if (frame.level != shownLevel_) {
        const std::set<int> held = held_;
        isChangingLevel_ = true;
        leaveView();
        Q_EMIT editor_->project.goToRequested({.level = frame.level, .item = {}, .at = {}});
        isChangingLevel_ = false;
        if (!game_ || editor_->project.levelOf(editor_->document()) != frame.level) {
            stop();
            return;
        }
        shownLevel_ = frame.level;
        enter(editor_->workspace.current());
        held_ = held;
        view_->canvas().lookAt(frame.at, before.zoom);
    } else if (game_->fate() == play::Fate::Playing) {
        // The view moves only when the player nears its edge.
        const Vec2 leeway = Vec2{1.0 * before.size.width(), 1.0 * before.size.height()} * (0.35 / before.zoom);
        const Vec2 center{std::clamp(before.center.x, frame.at.x - leeway.x, frame.at.x + leeway.x),
                          std::clamp(before.center.y, frame.at.y - leeway.y, frame.at.y + leeway.y)};
        view_->canvas().lookAt(center, before.zoom);
    }
    view_->canvas().refresh();
}

void PlayMode::keep() {
    const play::Way way = game_->way();
    Document& document = view_->document();
    stop();
    document.walkPlayer().showGhost(way, shownLevel_, setup_.route.flags);
}

QString PlayMode::hint() const {
    const QString moves = player().movement == Movement::TopDown ? tr("Arrows or WASD move.")
                          : player().dashSpeed > 0               ? tr("Arrows or WASD move, Space jumps, X dashes.")
                                                                 : tr("Arrows or WASD move, Space jumps.");
    return tr("%1 R starts again, Enter replays the run, Esc stops.").arg(moves);
}

} // namespace zonesmith
