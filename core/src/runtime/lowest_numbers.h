#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace zonesmith {

/// Counts zone numbers that come in any order, and keeps as many of the lowest as a span holds.
class LowestNumbers {
public:
    explicit LowestNumbers(std::span<std::uint32_t> room) : room_(room) {}

    void add(std::uint32_t number) {
        if (++count_ <= room_.size()) {
            room_[count_ - 1] = number;
            std::ranges::push_heap(room_.first(count_));
        } else if (!room_.empty() && number < room_.front()) {
            std::ranges::pop_heap(room_);
            room_.back() = number;
            std::ranges::push_heap(room_);
        }
    }

    /// Puts those kept in ascending order, and returns how many were added.
    [[nodiscard]] std::size_t finish() {
        std::ranges::sort_heap(room_.first(std::min(count_, room_.size())));
        return count_;
    }

private:
    std::span<std::uint32_t> room_;
    std::size_t count_ = 0;
};

} // namespace zonesmith
