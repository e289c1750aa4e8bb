#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

namespace zonesmith {

/// Unwinds work that the user has given up on.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// How long work says where it is, and learns that it should stop. The default one does neither.
class Progress {
public:
    /// Takes the share done, from 0 to 1, on the working thread. Returns whether to go on.
    using Listener = std::function<bool(double share)>;

    Progress() = default;
    explicit Progress(Listener listener) : listener_(std::move(listener)) {}

    /// Throws Cancelled.
    void report(std::size_t done, std::size_t total) const {
        if (listener_ && !listener_(total == 0 ? 0 : static_cast<double>(done) / static_cast<double>(total))) {
            throw Cancelled();
        }
    }

private:
    Listener listener_;
};

} // namespace zonesmith
