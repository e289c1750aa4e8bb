#include "state_sets.h"

#include "zonesmith/base/progress.h"

namespace zonesmith::play {
namespace {

std::size_t hashOf(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
    return static_cast<std::size_t>((((a * 0x9E3779B97F4A7C15U + b) * 0xC2B2AE3D27D4EB4FU + c) * 0x9E3779B97F4A7C15U) >>
                                    32U);
}

} // namespace

States& StateSets::slotOf(const Node& node) {
    for (std::size_t hash = hashOf(node.bit, node.ifClear, node.ifSet);; ++hash) {
        if (States& slot = table_[hash & (table_.size() - 1)]; slot == noState || nodes_[slot] == node) {
            return slot;
        }
    }
}

States StateSets::make(const Node& node) {
    if (node.ifClear == node.ifSet) {
        return node.ifSet;
    }
    if (const States known = slotOf(node); known != noState) {
        return known;
    }
    if (2 * nodes_.size() > table_.size()) {
        // About 150 MB.
        if (constexpr std::size_t mostNodes = 4'000'000; nodes_.size() > mostNodes) {
            throw TooManyStates();
        }
        table_.assign(2 * table_.size(), noState);
        results_.assign(table_.size() / 2, {});
        for (States number = everyState + 1; number < nodes_.size(); ++number) {
            slotOf(nodes_[number]) = number;
        }
    }
    slotOf(node) = static_cast<States>(nodes_.size());
    nodes_.push_back(node);
    return static_cast<States>(nodes_.size() - 1);
}

States StateSets::of(const Cube& cube) {
    States states = everyState;
    for (auto literal = cube.rbegin(); literal != cube.rend(); ++literal) {
        states = make(literal->value ? Node{literal->bit, noState, states} : Node{literal->bit, states, noState});
    }
    return states;
}

States StateSets::apply(Operation operation, States a, States b) {
    // For the first two, `a` is the lower.
    if (operation == Operation::Both && (a <= everyState || a == b)) {
        return a == noState ? a : b;
    }
    if (operation == Operation::Either && (a <= everyState || a == b)) {
        return a == everyState ? a : b;
    }
    if (operation == Operation::Without && (a == noState || b <= everyState || a == b)) {
        return b == noState ? a : noState;
    }
    if (operation == Operation::Forget && (a <= everyState || b == everyState)) {
        return a;
    }
    const std::size_t hash = hashOf(a, b, static_cast<std::uint64_t>(operation));
    if (const Result& known = results_[hash & (results_.size() - 1)];
        known.a == a && known.b == b && known.operation == operation) {
        return known.result;
    }
    if (++work_ > mostWork_) {
        throw TooManyStates();
    }
    if (work_ % 65'536 == 0) {
        stopIfCancelled();
    }
    const States result = combine(operation, a, b);
    results_[hash & (results_.size() - 1)] = {a, b, operation, result};
    return result;
}

States StateSets::combine(Operation operation, States a, States b) {
    const Bit bit = std::min(nodes_[a].bit, nodes_[b].bit);
    const auto halvesOf = [&](States states) {
        return nodes_[states].bit == bit ? nodes_[states] : Node{bit, states, states};
    };
    const Node first = halvesOf(a);
    const Node second = halvesOf(b);
    if (operation == Operation::Forget && nodes_[b].bit == bit) {
        return apply(operation, either(first.ifClear, first.ifSet), std::max(second.ifClear, second.ifSet));
    }
    const bool commutes = operation == Operation::Both || operation == Operation::Either;
    const auto half = [&](States x, States y) {
        return commutes && y < x ? apply(operation, y, x) : apply(operation, x, y);
    };
    const States ifClear = half(first.ifClear, second.ifClear);
    return make({bit, ifClear, half(first.ifSet, second.ifSet)});
}

Cube StateSets::anyOf(States states, std::size_t bitCount) const {
    Cube state;
    for (Bit bit = 0; bit < bitCount; ++bit) {
        const Node& node = nodes_[states];
        const bool value = node.bit == bit && node.ifClear == noState;
        states = node.bit != bit ? states : value ? node.ifSet : node.ifClear;
        state.push_back({bit, value});
    }
    return state;
}

} // namespace zonesmith::play
