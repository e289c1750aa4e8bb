#pragma once

#include "../rulebook.h"

#include <stdexcept>

namespace zonesmith::play {

/// A set of states of the bits. Equal sets are equal numbers.
using States = std::uint32_t;
inline constexpr States noState = 0;
inline constexpr States everyState = 1;

class TooManyStates : public std::runtime_error {
public:
    TooManyStates() : std::runtime_error("its flags can be combined in too many ways") {}
};

/// Sets as binary decision diagrams, in which thirty keys that can each be had or not take thirty nodes at most.
/// The libraries for these keep their nodes in global tables, which routes on several threads can't share.
/// Any call may throw TooManyStates or Cancelled.
class StateSets {
public:
    explicit StateSets(std::uint64_t mostWork) : mostWork_(mostWork) {}

    [[nodiscard]] States of(const Cube& cube);
    [[nodiscard]] States both(States a, States b) { return apply(Operation::Both, std::min(a, b), std::max(a, b)); }
    [[nodiscard]] States either(States a, States b) { return apply(Operation::Either, std::min(a, b), std::max(a, b)); }
    [[nodiscard]] States without(States a, States b) { return apply(Operation::Without, a, b); }
    /// What becomes of `states` once the bits of a cube are written.
    [[nodiscard]] States after(States states, States cube) {
        return both(apply(Operation::Forget, states, cube), cube);
    }
    /// What becomes one of `states` then.
    [[nodiscard]] States before(States states, States cube) {
        return apply(Operation::Forget, both(states, cube), cube);
    }
    /// One of them, with as few of its bits set as comes easily.
    [[nodiscard]] Cube anyOf(States states, std::size_t bitCount) const;

    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    enum class Operation : std::uint8_t { Both, Either, Without, Forget };

    struct Node {
        Bit bit = none;
        States ifClear = noState;
        States ifSet = noState;

        bool operator==(const Node&) const = default;
    };

    struct Result {
        States a = noState;
        States b = noState;
        Operation operation = Operation::Both;
        States result = noState;
    };

    States make(const Node& node);
    States& slotOf(const Node& node);
    States apply(Operation operation, States a, States b);
    States combine(Operation operation, States a, States b);

    std::vector<Node> nodes_{{none, noState, noState}, {none, everyState, everyState}};
    std::vector<States> table_ = std::vector<States>(256, noState);
    std::vector<Result> results_ = std::vector<Result>(256);
    std::uint64_t work_ = 0;
    std::uint64_t mostWork_;
};

} // namespace zonesmith::play
