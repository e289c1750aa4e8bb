#pragma once

#include "zonesmith/runtime/level_contents.h"
#include "zonesmith/runtime/tracker.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace zonesmith {

/// A zone must match each list that is not empty, by any of its items.
struct ZoneChoice {
    std::vector<std::string> layers = {};
    std::vector<std::string> tags = {};
    std::vector<std::string> types = {};

    [[nodiscard]] ZONESMITH_API ZoneMask maskIn(const ZoneSet& zones) const;
};

/// The sizes are those of BodyOptions.
struct TriggerBody {
    double radius = 0;
    double width = 0;
    double height = 0;
    double exitMargin = 0;
    ZoneChoice only = {};
    bool logic = false; ///< It fires zones, and so changes flags.
};

struct TriggerEvent {
    enum class Kind : std::uint8_t { Enter, Exit, Fire, Stay, Winner };

    Kind kind = Kind::Enter;
    std::optional<BodyId> body; ///< None for a delay that came with a saved state.
    const Zone* zone = nullptr; ///< Null when a type no longer has a winner.
    double t = 0;
    const Zone* previous = nullptr; ///< The former winner.
};

/// A level at play: bodies, logic and callbacks, as docs/games/runtime.md says. It is for one thread.
///
/// The events that a call returns, and their zones, last until the next call that returns events or reloads. A number
/// that is no body's throws std::out_of_range.
class ZONESMITH_API Triggers {
public:
    using Callback = std::function<void(const TriggerEvent&)>;

    /// Give every level of a game the same `state`. `name` stands for the level's own, if it is not empty.
    explicit Triggers(const Level& level, std::shared_ptr<GameState> state = {}, std::string name = {});
    /// A game file or a level. Throws FileError.
    explicit Triggers(const std::filesystem::path& file, std::shared_ptr<GameState> state = {}, std::string name = {});
    Triggers(Triggers&& other) noexcept;
    Triggers& operator=(Triggers&& other) noexcept;
    ~Triggers();

    /// It is replaced by a reload.
    [[nodiscard]] LevelContents& level() const;
    [[nodiscard]] const std::shared_ptr<GameState>& state() const;
    [[nodiscard]] bool isActive(std::uint32_t zone) const;

    /// Throws std::invalid_argument, as Tracker::add does.
    [[nodiscard]] BodyId add(const TriggerBody& options = {});
    std::span<const TriggerEvent> remove(BodyId body);
    /// These two return the enters, exits and firings.
    std::span<const TriggerEvent> move(BodyId body, Vec2 to);
    std::span<const TriggerEvent> teleport(BodyId body, Vec2 to);
    /// Runs the clocks, and returns the firings that were delayed.
    std::span<const TriggerEvent> update(double seconds);

    /// In zone order.
    [[nodiscard]] std::span<const std::uint32_t> zonesOf(BodyId body) const;
    /// The first of that type that is active, or null.
    [[nodiscard]] const Zone* winner(BodyId body, std::string_view type) const;

    /// A callback may move bodies, reload, and even destroy this. `kind` must not be Winner.
    void on(BodyId body, TriggerEvent::Kind kind, Callback callback);
    void onWinner(BodyId body, std::string type, Callback callback);

    /// Keeps bodies, callbacks, state and switches, by id.
    void reload(const Level& level);
    /// Starts a log of the body's positions, which the editor reads as a heat map or a walk.
    void record(BodyId body);
    [[nodiscard]] const std::string& logOf(BodyId body) const;

private:
    class Play;

    std::shared_ptr<Play> play_;
};

} // namespace zonesmith
