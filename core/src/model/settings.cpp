#include "zonesmith/model/settings.h"

namespace zonesmith {
namespace {

template <class Item> const Item* findNamed(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

bool ExportTarget::takesLayer(std::string_view layer) const {
    return !layers || std::ranges::find(*layers, layer) != layers->end();
}

const Layer* Settings::findLayer(std::string_view name) const { return findNamed(layers, name); }

const ZoneType* Settings::findType(std::string_view name) const {
    const ZoneType* own = findNamed(types, name);
    return own || !sharedTypes ? own : findNamed(sharedTypes->types, name);
}

bool Settings::isVisible(std::string_view layer) const {
    const Layer* listed = findLayer(layer);
    return !listed || listed->visible;
}

bool Settings::isEditable(std::string_view layer) const {
    const Layer* listed = findLayer(layer);
    return !listed || (listed->visible && !listed->locked);
}

} // namespace zonesmith
