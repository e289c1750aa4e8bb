#pragma once

#include "zonesmith/checks/problem.h"

namespace zonesmith {

/// What was checked. Problems are listed in the order of these.
struct FindingKey {
    enum class Of : std::uint8_t { Shape, Probe, Pair, Level, Game };

    Of of = Of::Shape;
    std::uint32_t first = 0;  ///< A slot, or for the level the number of a check.
    std::uint32_t second = 0; ///< A pair's later zone. A zone's own problems are under the pair of it and itself.

    auto operator<=>(const FindingKey&) const = default;
};

/// Problems by what was checked, shared between threads. As news, null says that there are no longer any.
using FindingMap = std::map<FindingKey, std::shared_ptr<const std::vector<Problem>>>;

/// A checker's problems, and which of them have changed.
class Findings {
public:
    /// Returns whether that changed them.
    bool set(const FindingKey& key, std::vector<Problem> problems);

    [[nodiscard]] const FindingMap& entries() const { return entries_; }
    [[nodiscard]] std::vector<Problem> problems() const;
    /// The entries that differ from what they were at the last call.
    [[nodiscard]] FindingMap takeNews();

private:
    FindingMap entries_;
    FindingMap earlier_; ///< What the entries that were set since then held.
};

} // namespace zonesmith
