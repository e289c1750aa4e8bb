#pragma once

#include "zonesmith/play/setup.h"
#include "zonesmith/play/way.h"
#include "zonesmith/runtime/game_state.h"

namespace zonesmith::play {

/// Something that a tick brought about.
struct Happening {
    enum class Kind : std::uint8_t { Enter, Exit, Fire, Death, Goal };

    Kind kind = Kind::Enter;
    std::size_t level = 0;
    std::optional<ItemRef> item;

    bool operator==(const Happening&) const = default;
};

/// Whether the body is still in play.
enum class Fate : std::uint8_t {
    Playing,
    FellOut, ///< Past all that it could land on.
    InWall,  ///< It started or arrived in one.
    Left,    ///< By a door that leads out of the game, or to where nothing is known.
};

/// The player of a route, moved tick by tick from its start. Logic is the game run-time's own.
class Simulation {
public:
    /// Throws std::runtime_error, with the cause in words, if the level can't be played.
    explicit Simulation(Setup setup);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// A door or a death takes the next tick to arrive, whatever its input. Throws std::runtime_error.
    void tick(const Input& input);

    [[nodiscard]] Fate fate() const;
    /// After `Left`, why it is not known what follows. Empty where the game is over.
    [[nodiscard]] std::string doubt() const;
    [[nodiscard]] const Way& way() const;
    [[nodiscard]] const GameState& state() const;
    /// Those of the last tick, or of the start.
    [[nodiscard]] const std::vector<Happening>& happenings() const;
    /// The zones of its level that the body touches.
    [[nodiscard]] std::vector<Slot> zonesAround() const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace zonesmith::play
