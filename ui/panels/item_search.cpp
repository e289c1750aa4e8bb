#include "item_search.h"

#include "conversions.h"

namespace zonesmith {

std::vector<SearchRow> rowsOfItems(const Level& level, Sought sought, const std::function<void(ItemRef)>& chosen) {
    const auto shared = std::make_shared<std::function<void(ItemRef)>>(chosen);
    const QString zone = SearchDialog::tr("Zone");
    const QString marker = SearchDialog::tr("Marker");
    std::vector<SearchRow> rows;
    forEachItem(level, [&](Slot slot, const auto& one) {
        if (const ItemRef item = refTo(slot, one); sought == Sought::ZonesAndMarkers || !item.isMarker) {
            rows.push_back({toQt(distinctTitleOf(level, item)).simplified(),
                            toQt(one.type.empty() ? one.layer : one.type).simplified(), item.isMarker ? marker : zone,
                            [shared, item] { (*shared)(item); }});
        }
    });
    return rows;
}

std::optional<ItemRef> searchForItem(const Level& level, Sought sought, const QString& title, QWidget* parent) {
    std::optional<ItemRef> found;
    SearchDialog(title, SearchDialog::tr("Type some of its name or type"),
                 rowsOfItems(level, sought, [&](ItemRef item) { found = item; }), {}, parent)
        .ask();
    return found;
}

} // namespace zonesmith
