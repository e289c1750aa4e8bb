#pragma once

#include "zonesmith/authoring/edits/removal.h"

// Zones and markers may name layers that the settings do not list. An edit to one of those lists them all, keeping
// their order.

namespace zonesmith {

/// Whether `upper` lies above `lower`. Unlisted layers come after the listed ones, by name, and the nameless one last.
[[nodiscard]] bool isAbove(const Settings& settings, std::string_view upper, std::string_view lower);

/// The listed layers and those that zones or markers name, the top one first.
[[nodiscard]] std::vector<std::string> layerNames(const Level& level);

/// Leaves out the zones of hidden layers, and puts the lowest layer first. Each layer's zones keep their order.
void keepInPaintOrder(const Level& level, std::vector<Slot>& zones);

} // namespace zonesmith

namespace zonesmith::edits {

/// Adds a top layer, named `stem` and the first free number. Returns its name.
std::string addLayer(Edit& edit, const std::string& stem);

/// If a layer is named `to` already, the zones join it, and it keeps its place and state.
void renameLayer(Edit& edit, const std::string& from, const std::string& to);

/// Puts a layer just above another, or with none at the bottom.
void moveLayer(Edit& edit, const std::string& name, const std::optional<std::string>& above);

void showLayer(Edit& edit, const std::string& name, bool visible);
void lockLayer(Edit& edit, const std::string& name, bool locked);

/// Its zones and markers go to `heir`, or with none are removed. Export targets and the map follow an heir. Rules and
/// routes do not, since the heir's own zones would become walls.
Leftovers removeLayer(Edit& edit, const std::string& name, const std::optional<std::string>& heir);

void moveToLayer(Edit& edit, std::span<const Slot> zones, const std::string& name);
/// Passes over the probes that are no markers.
void moveToLayer(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, const std::string& name);

} // namespace zonesmith::edits
