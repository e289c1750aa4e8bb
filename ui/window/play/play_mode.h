#pragma once

#include "canvas_input.h"
#include "level_view.h"
#include "zonesmith/play/simulation.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace zonesmith {

struct Editor;

/// Lets the user run the player through the game with the keyboard. Meanwhile it stands in for the tool on the canvas
/// of the level that the player is in. An edit, another tool or another tab ends it.
class PlayMode : public QObject, private CanvasInput {
    Q_OBJECT

public:
    explicit PlayMode(Editor& editor);

    /// From `at`, or else from the start of the route in the spotlight, or else from the pointer.
    void start(std::optional<Vec2> at = {});
    void stop();
    /// Null unless it is playing.
    [[nodiscard]] const play::Simulation* game() const { return game_ ? &*game_ : nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const ToolInput& /*input*/) override {}
    void move(const ToolInput& /*input*/) override {}
    void release(const ToolInput& /*input*/) override {}
    void doublePress(const ToolInput& /*input*/) override {}
    bool keyPress(int /*key*/, Qt::KeyboardModifiers /*modifiers*/) override { return false; }
    bool secondaryPress(const ToolInput& /*input*/) override { return true; }
    void cancelDrag() override { held_.clear(); }
    void draw(QPainter& painter, const Camera& camera) override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    [[nodiscard]] QString hint() const override;

    [[nodiscard]] std::optional<play::Setup> setupFrom(std::optional<Vec2> at);
    void restart();
    void takeKey(int key);
    [[nodiscard]] play::Input takeInput();
    void advance();
    void noteHappenings();
    void enter(LevelView& view);
    void leaveView();
    void follow();
    void keep();
    void failWith(const std::exception& failure);
    [[nodiscard]] const Level& level() const { return *setup_.game.levels[shownLevel_].level; }
    [[nodiscard]] const Player& player() const {
        return *setup_.game.levels[setup_.level].level->settings.rules.player;
    }

    Editor* editor_;
    play::Setup setup_;
    std::optional<play::Simulation> game_;
    QPointer<LevelView> view_;
    std::vector<QMetaObject::Connection> connections_; ///< To that view.
    std::size_t shownLevel_ = 0;
    bool isChangingLevel_ = false;
    std::vector<std::pair<Slot, Logic>> gates_; ///< Terrain of that level that comes and goes.
    std::set<int> held_;
    bool wantsJump_ = false;
    bool wantsDash_ = false;
    double facing_ = 1;
    QStringList log_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    double ticksDue_ = 0;
};

} // namespace zonesmith
