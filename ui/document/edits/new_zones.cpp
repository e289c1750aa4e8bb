#include "new_zones.h"

#include "pen.h"
#include "shape_title.h"
#include "zonesmith/authoring/edits/free_names.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/logic_edits.h"
#include "zonesmith/authoring/edits/probe_edits.h"

#include <unordered_set>

namespace zonesmith {
namespace {

std::string nextName(const ZoneNames& names, const QString& word) {
    const std::string stem = word.toStdString() + ' ';
    return stem + std::to_string(names.highestNumber(stem) + 1);
}

std::string freeMarkerName(const Level& level) {
    std::unordered_set<std::string_view> taken;
    forEachMarker(level, [&](Slot, const Probe& marker) { taken.insert(marker.name); });
    const std::string stem = Document::tr("Marker").toStdString() + ' ';
    int number = 1;
    while (taken.contains(stem + std::to_string(number))) {
        ++number;
    }
    return stem + std::to_string(number);
}

/// What is put on a hidden or locked layer could not be seen or selected, so the same step opens it.
void editOnCurrentLayer(Document& document, const QString& action, const QString& ifOpened,
                        const Document::Editing& editing) {
    const std::string layer = document.pen().layer;
    const bool isClosed = !document.level().settings.isEditable(layer);
    document.edit(action, [&](Edit& edit) {
        editing(edit);
        if (isClosed) {
            edits::showLayer(edit, layer, true);
            edits::lockLayer(edit, layer, false);
        }
    });
    if (isClosed) {
        Q_EMIT document.notice(ifOpened);
    }
}

QString openedForMarker() { return Document::tr("The current layer was shown and unlocked for the new marker."); }

} // namespace

void addZone(Document& document, Shape shape) {
    const QString word = shapeTitle(shape.kind);
    addZones(document, word, {std::move(shape)});
}

void addZones(Document& document, const QString& word, std::vector<Shape> shapes) {
    const Pen& pen = document.pen();
    const std::string name = nextName(document.index().names(), word);
    edits::FreeNames names(document.index().names());
    editOnCurrentLayer(
        document, Document::tr("Draw %1").arg(word),
        Document::tr("The current layer was shown and unlocked for the new zone."), [&](Edit& edit) {
            for (Shape& shape : shapes) {
                Zone zone{.name = names.take(name), .type = pen.type, .layer = pen.layer, .shape = std::move(shape)};
                edits::suitToType(zone, edit.currentSettings());
                edit.zones.add(std::move(zone));
            }
        });
}

void addMarker(Document& document, Vec2 at) {
    const Pen& pen = document.pen();
    editOnCurrentLayer(document, Document::tr("Place Marker"), openedForMarker(), [&](Edit& edit) {
        edit.probes.add(
            {.name = freeMarkerName(edit.level()), .at = at, .isMarker = true, .type = pen.type, .layer = pen.layer});
    });
}

void makeSelectionMarkers(Document& document) {
    editOnCurrentLayer(document, Document::tr("Make Marker"), openedForMarker(), [&](Edit& edit) {
        for (const Slot probe : document.selection().probes) {
            edits::makeMarker(edit, probe, document.pen().layer);
        }
    });
}

void makeSelectionProbes(Document& document) {
    document.edit(Document::tr("Make Probe"), [&](Edit& edit) {
        for (const Slot probe : document.selection().probes) {
            edits::makePlainProbe(edit, probe);
        }
    });
}

} // namespace zonesmith
