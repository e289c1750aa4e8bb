#pragma once

#include "zonesmith/model/level.h"

#include <set>

namespace zonesmith::checks {

/// Which layers a level has, for as long as it does not change.
class LayerCensus {
public:
    explicit LayerCensus(const Level& level);

    [[nodiscard]] bool hasZones(std::string_view layer) const { return used_.contains(layer); }
    [[nodiscard]] bool hasMarkers(std::string_view layer) const { return marked_.contains(layer); }
    /// The layer with no name always does.
    [[nodiscard]] bool exists(std::string_view layer) const;
    /// Whether it is the project's rule for a layer that this level lacks, as most levels lack some.
    [[nodiscard]] bool isIdle(const LayerRule& rule) const;
    /// The layer with zones whose name is like this one, if there is just one.
    [[nodiscard]] std::optional<std::string> lookalikeOf(std::string_view layer) const;

private:
    const Settings* settings_;
    std::set<std::string_view> used_;
    std::set<std::string_view> marked_;
};

} // namespace zonesmith::checks
