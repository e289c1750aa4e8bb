#include "zonesmith/authoring/edits/layer_edits.h"

#include "zonesmith/model/items.h"

#include <set>
#include <tuple>

namespace zonesmith {
namespace {

auto layerDepth(const Settings& settings, std::string_view name) {
    return std::tuple(std::ranges::find(settings.layers, name, &Layer::name) - settings.layers.begin(), name.empty(),
                      name);
}

void listEveryLayer(Edit& edit) {
    for (const std::string& name : layerNames(edit.level())) {
        if (!edit.settings().findLayer(name)) {
            edit.settings().layers.push_back({.name = name});
        }
    }
}

std::vector<Layer>::iterator listedLayer(Edit& edit, const std::string& name) {
    std::vector<Layer>& layers = edit.settings().layers;
    if (!edit.settings().findLayer(name)) {
        listEveryLayer(edit);
    }
    const auto found = std::ranges::find(layers, name, &Layer::name);
    return found == layers.end() ? layers.insert(found, {.name = name}) : found;
}

/// The targets that took a layer go on taking its zones, and the map goes on sending them.
void passOnToHeir(Edit& edit, const std::string& layer, const std::string& heir) {
    edits::rewriteReferences(edit, [&](const edits::Reference& reference) {
        const bool follows = reference.holder == edits::Holder::ExportLayer && reference.target == layer;
        return follows ? std::optional(edits::Targets{heir}) : std::nullopt;
    });
    if (std::optional<MapSource>& map = edit.settings().map) {
        for (SeenLayer& seen : map->seen.layers) {
            seen.into = seen.into == layer ? heir : seen.into;
        }
    }
}

} // namespace

bool isAbove(const Settings& settings, std::string_view upper, std::string_view lower) {
    return layerDepth(settings, upper) < layerDepth(settings, lower);
}

std::vector<std::string> layerNames(const Level& level) {
    std::set<std::string_view> unlisted;
    forEachItem(level, [&](Slot, const auto& item) { unlisted.insert(item.layer); });
    std::vector<std::string> names;
    for (const Layer& layer : level.settings.layers) {
        names.push_back(layer.name);
        unlisted.erase(layer.name);
    }
    const bool hasNameless = unlisted.erase("") != 0;
    names.insert(names.end(), unlisted.begin(), unlisted.end());
    if (hasNameless) {
        names.emplace_back();
    }
    return names;
}

void keepInPaintOrder(const Level& level, std::vector<Slot>& zones) {
    std::map<std::string_view, std::vector<Slot>> byLayer;
    for (const Slot slot : zones) {
        byLayer[level.zones[slot].layer].push_back(slot);
    }
    std::vector<std::string_view> shown;
    for (const auto& entry : byLayer) {
        if (level.settings.isVisible(entry.first)) {
            shown.push_back(entry.first);
        }
    }
    std::ranges::sort(shown, [&](std::string_view a, std::string_view b) { return isAbove(level.settings, b, a); });
    zones.clear();
    for (const std::string_view name : shown) {
        zones.insert(zones.end(), byLayer[name].begin(), byLayer[name].end());
    }
}

std::string edits::addLayer(Edit& edit, const std::string& stem) {
    listEveryLayer(edit);
    Settings& settings = edit.settings();
    std::string name;
    for (int number = 1; name.empty() || settings.findLayer(name); ++number) {
        name = stem + ' ' + std::to_string(number);
    }
    settings.layers.insert(settings.layers.begin(), {.name = name});
    return name;
}

void edits::renameLayer(Edit& edit, const std::string& from, const std::string& to) {
    if (from == to) {
        return;
    }
    listEveryLayer(edit);
    listedLayer(edit, from);
    renameLayers(edit, {{from, to}});
}

void edits::moveLayer(Edit& edit, const std::string& name, const std::optional<std::string>& above) {
    if (above == name) {
        return;
    }
    listEveryLayer(edit);
    std::vector<Layer>& layers = edit.settings().layers;
    const auto from = listedLayer(edit, name);
    Layer moved = std::move(*from);
    layers.erase(from);
    layers.insert(std::ranges::find_if(layers, [&](const Layer& layer) { return layer.name == above; }),
                  std::move(moved));
}

void edits::showLayer(Edit& edit, const std::string& name, bool visible) { listedLayer(edit, name)->visible = visible; }

void edits::lockLayer(Edit& edit, const std::string& name, bool locked) { listedLayer(edit, name)->locked = locked; }

edits::Leftovers edits::removeLayer(Edit& edit, const std::string& name, const std::optional<std::string>& heir) {
    std::vector<Slot> zones;
    std::vector<Slot> markers;
    forEachItem(edit, [&]<class Item>(Slot slot, const Item& item) {
        if (item.layer == name) {
            (isProbeType<Item> ? markers : zones).push_back(slot);
        }
    });
    Leftovers ofZones;
    if (heir) {
        moveToLayer(edit, zones, markers, *heir);
        passOnToHeir(edit, name, *heir);
    } else {
        ofZones = removeItems(edit, zones, markers);
    }
    std::erase_if(edit.settings().layers, [&](const Layer& layer) { return layer.name == name; });
    const Leftovers ofLayer = releaseReferences(
        edit, [&](const Reference& reference) { return namesLayer(reference.holder) && reference.target == name; });
    return {ofZones.kept + ofLayer.kept, ofZones.dropped + ofLayer.dropped};
}

void edits::moveToLayer(Edit& edit, std::span<const Slot> zones, const std::string& name) {
    moveToLayer(edit, zones, {}, name);
}

void edits::moveToLayer(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes,
                        const std::string& name) {
    modifyItems(edit, zones, probes, [&](auto& item) { item.layer = name; });
}

} // namespace zonesmith
