#include "zonesmith/authoring/edits/references.h"

#include "zonesmith/model/items.h"

#include <algorithm>

namespace zonesmith::edits {
namespace {

void followRenames(Edit& edit, const Renames& names, bool (*isConcerned)(Holder)) {
    rewriteReferences(edit, [&](const Reference& reference) -> std::optional<Targets> {
        const auto renamed = isConcerned(reference.holder) ? names.find(std::string(reference.target)) : names.end();
        return renamed == names.end() ? std::nullopt : std::optional(Targets{renamed->second});
    });
}

/// A layer that is joined keeps its place and state.
std::vector<Layer> layersAfter(const Settings& settings, const Renames& names) {
    std::vector<Layer> layers;
    for (const Layer& layer : settings.layers) {
        const std::string name = nameAfter(names, layer.name);
        const bool joins = name != layer.name && ((settings.findLayer(name) && nameAfter(names, name) == name) ||
                                                  std::ranges::count(layers, name, &Layer::name) > 0);
        if (!joins) {
            layers.emplace_back(layer).name = name;
        }
    }
    return layers;
}

} // namespace

void followIds(Edit& edit, const Renames& ids) {
    if (!ids.empty()) {
        followRenames(edit, ids, namesZoneOrProbe);
    }
}

void renameLayers(Edit& edit, const Renames& names) {
    if (names.empty()) {
        return;
    }
    forEachItem(edit, [&]<class Item>(Slot slot, const Item& item) {
        if (const auto renamed = names.find(item.layer); renamed != names.end() && renamed->second != item.layer) {
            collectionOf<Item>(edit).modify(slot).layer = renamed->second;
        }
    });
    Settings& settings = edit.settings();
    settings.layers = layersAfter(settings, names);
    if (settings.map) {
        for (SeenLayer& seen : settings.map->seen.layers) {
            seen.into = nameAfter(names, seen.into);
        }
    }
    followRenames(edit, names, namesLayer);
}

void branchLayer(Edit& edit, const std::string& layer, const std::string& offshoot) {
    if (layer == offshoot) {
        return;
    }
    const std::vector<LayerRule>& rules = edit.currentSettings().rules.layers;
    const auto rule = std::ranges::find(rules, layer, &LayerRule::layer);
    if (rule != rules.end() && (rule->mustNotOverlap || rule->oneMustWin)) {
        const LayerRule inherited{.mustNotOverlap = rule->mustNotOverlap, .oneMustWin = rule->oneMustWin};
        std::vector<LayerRule>& changed = edit.settings().rules.layers;
        const auto found = std::ranges::find(changed, offshoot, &LayerRule::layer);
        LayerRule& own = found == changed.end() ? changed.emplace_back(LayerRule{.layer = offshoot}) : *found;
        own.mustNotOverlap = own.mustNotOverlap || inherited.mustNotOverlap;
        own.oneMustWin = own.oneMustWin || inherited.oneMustWin;
    }
    rewriteReferences(edit, [&](const Reference& reference) -> std::optional<Targets> {
        const bool isList = reference.holder == Holder::BlockedBy || reference.holder == Holder::ExportLayer;
        return isList && reference.target == layer ? std::optional(Targets{layer, offshoot}) : std::nullopt;
    });
}

} // namespace zonesmith::edits
