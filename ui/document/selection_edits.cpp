#include "selection_edits.h"

#include "zonesmith/edits/zone_edits.h"

namespace zonesmith {
namespace {

void deleteVertices(Document& document) {
    std::map<Slot, std::vector<std::size_t>> numbersByZone;
    for (const VertexRef vertex : document.selection().vertices) {
        numbersByZone[vertex.zone].push_back(vertex.number);
    }
    bool allRemoved = true;
    document.edit(Document::tr("Delete Vertices"), [&](Edit& edit) {
        for (const auto& [zone, numbers] : numbersByZone) {
            allRemoved = edits::removeVertices(edit.zones.modify(zone).shape, numbers) && allRemoved;
        }
    });
    document.select({.zones = document.selection().zones});
    if (!allRemoved) {
        Q_EMIT document.notice(Document::tr("A zone keeps at least three vertices. Delete again to remove the whole zone."));
    }
}

} // namespace

void deleteSelection(Document& document) {
    const Selection selection = document.selection();
    if (!selection.vertices.empty()) {
        deleteVertices(document);
        return;
    }
    document.edit(Document::tr("Delete"), [&](Edit& edit) {
        edits::removeZones(edit, selection.zones);
        for (const Slot probe : selection.probes) {
            edit.probes.remove(probe);
        }
    });
}

} // namespace zonesmith
