#include "selection_edits.h"

#include "leftovers.h"
#include "zonesmith/authoring/edits/vertex_move.h"
#include "zonesmith/authoring/edits/zone_edits.h"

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
        Q_EMIT document.notice(
            Document::tr("A zone keeps at least three vertices. Delete again to remove the whole zone."));
    }
}

} // namespace

Document::Editing transforming(const Selection& selection, const edits::Transform& how) {
    return [&selection, how](Edit& edit) { edits::transform(edit, selection.zones, selection.probes, how); };
}

void nudgeSelection(Document& document, const Preferences& preferences, Vec2 by) {
    const Selection& selection = document.selection();
    if (selection.vertices.empty()) {
        document.edit(Document::tr("Nudge"), transforming(selection, edits::Transform::translation(by)));
        return;
    }
    const edits::VertexMove move(document.index(), selection.vertices, preferences.isOn(options::keepSeams));
    const Vec2 to = preferences.isOn(options::keepConvex) ? move.lastConvex({}, {}, by) : by;
    document.edit(Document::tr("Nudge Vertices"), [&](Edit& edit) { move.apply(edit, {}, to); });
}

void deleteSelection(Document& document) {
    const Selection selection = document.selection();
    if (!selection.vertices.empty()) {
        deleteVertices(document);
        return;
    }
    edits::Leftovers leftovers;
    document.edit(Document::tr("Delete"),
                  [&](Edit& edit) { leftovers = edits::removeItems(edit, selection.zones, selection.probes); });
    tellOfLeftovers(document, leftovers);
}

} // namespace zonesmith
