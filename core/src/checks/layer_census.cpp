#include "layer_census.h"

#include "zonesmith/base/letter_case.h"
#include "zonesmith/model/items.h"
#include <algorithm>

namespace zonesmith::checks {
namespace {

/// Without case, spaces or punctuation.
std::string bareLayerName(std::string_view layer) {
    std::string bare;
    for (const char letter : layer) {
        if (std::string_view(" _-./").find(letter) == std::string_view::npos) {
            bare += lowerCaseLetter(letter);
        }
    }
    return bare;
}

} // namespace

LayerCensus::LayerCensus(const Level& level) : settings_(&level.settings) {
    level.zones.forEach([&](Slot, const Zone& zone) { used_.insert(zone.layer); });
    forEachMarker(level, [&](Slot, const Probe& marker) { marked_.insert(marker.layer); });
}

bool LayerCensus::isIdle(const LayerRule& rule) const {
    return settings_->project && std::ranges::count(settings_->project->rules.layers, rule) > 0 &&
           !hasZones(rule.layer) && !settings_->findLayer(rule.layer);
}

bool LayerCensus::exists(std::string_view layer) const {
    return layer.empty() || hasZones(layer) || hasMarkers(layer) || settings_->findLayer(layer) != nullptr;
}

std::optional<std::string> LayerCensus::lookalikeOf(std::string_view layer) const {
    const auto holds = [](const std::string& whole, const std::string& part) {
        constexpr std::size_t shortestTellingText = 3;
        return whole == part || (part.size() >= shortestTellingText && whole.find(part) != std::string::npos);
    };
    const std::string wanted = bareLayerName(layer);
    std::vector<std::string_view> alike;
    for (const std::string_view other : used_) {
        if (const std::string bare = bareLayerName(other); holds(bare, wanted) || holds(wanted, bare)) {
            alike.push_back(other);
        }
    }
    return alike.size() == 1 ? std::optional<std::string>(alike.front()) : std::nullopt;
}

} // namespace zonesmith::checks
