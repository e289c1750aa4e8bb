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

/// While it lives, `reportProgress` on this thread goes to `progress`.
class ProgressScope {
public:
    explicit ProgressScope(const Progress& progress) : outer_(std::exchange(current(), &progress)) {}
    ProgressScope(const ProgressScope&) = delete;
    ProgressScope& operator=(const ProgressScope&) = delete;
    ~ProgressScope() { current() = outer_; }

    /// Null outside any scope.
    static const Progress*& current() {
        thread_local const Progress* innermost = nullptr;
        return innermost;
    }

private:
    const Progress* outer_;
};

/// For loops deep inside readers, writers and edits. Throws Cancelled, so it must come before anything lasting is done.
inline void reportProgress(std::size_t done, std::size_t total) {
    if (const Progress* progress = ProgressScope::current()) {
        progress->report(done, total);
    }
}

/// For a loop that does not know how far it is.
inline void stopIfCancelled() { reportProgress(0, 0); }

} // namespace zonesmith
