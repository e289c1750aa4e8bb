#pragma once

#include "graph.h"
#include "state_sets.h"

namespace zonesmith::play {

/// An arc, with its cubes as sets.
struct Move {
    Arc arc;
    States guard = everyState;
    States effect = everyState;
};

/// A search leaves out clocks and the game's code. Some of its steps turn out alike whatever those do, and are safe.
enum class Timing : std::uint8_t { Hoped, Safe };

[[nodiscard]] std::vector<Move> movesOf(std::span<const Arc> arcs, const Rulebook& rules, StateSets& sets,
                                        Timing timing = Timing::Hoped);

/// In which states each node can be reached from the start, and how.
class Reach {
public:
    Reach(const Rulebook& rules, StateSets& sets, std::vector<Move> moves);

    [[nodiscard]] States at(NodeId node) const { return node < nodes_.size() ? nodes_[node].states : noState; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    /// The lower, the sooner some of these states were found there. There must be some.
    [[nodiscard]] std::size_t timeOf(NodeId node, States wanted) const { return firstGainOf(node, wanted).time; }
    /// To one of these states there.
    [[nodiscard]] std::vector<const Step*> stepsTo(NodeId node, States wanted) const;

    /// The first round in which the move can be made, or -1.
    [[nodiscard]] int roundOf(std::size_t move) const { return rounds_[move]; }
    /// For each round but the first, the bits of the flags that open it.
    [[nodiscard]] const std::vector<std::vector<Bit>>& openers() const { return openers_; }

private:
    struct Gain {
        States states = noState;
        std::uint32_t move = none;
        std::size_t time = 0;
    };

    struct Node {
        States states = noState;
        std::uint64_t ticks = 0; ///< To its last gain.
        std::vector<Gain> gains;
        std::vector<std::uint32_t> moves;
    };

    void spread(std::uint32_t first, std::uint64_t ticks);
    void putOff(std::uint32_t move);
    bool openRound();
    [[nodiscard]] const Gain& firstGainOf(NodeId node, States wanted) const;

    const Rulebook* rules_;
    StateSets* sets_;
    std::vector<Move> moves_;
    std::vector<Node> nodes_;
    std::size_t time_ = 0;
    std::deque<std::uint32_t> writing_; ///< Moves with an effect, whose turn comes when all others are made.
    std::vector<std::uint32_t> nextRound_;
    std::vector<bool> isPutOff_;
    std::vector<bool> isOpen_; ///< By bit: whether this round may set it.
    std::vector<int> rounds_;
    std::vector<std::vector<Bit>> openers_;
};

/// From which states of each node some others can be reached.
class Prospects {
public:
    /// Looks only at states that are `within` reach.
    Prospects(StateSets& sets, std::span<const Move> moves, const Reach& within,
              std::span<const std::pair<NodeId, States>> wanted);

    [[nodiscard]] States at(NodeId node) const { return node < states_.size() ? states_[node] : noState; }
    [[nodiscard]] std::uint32_t hopsFrom(NodeId node) const { return hops_[node]; }

private:
    std::vector<States> states_;
    std::vector<std::uint32_t> hops_;
};

} // namespace zonesmith::play
