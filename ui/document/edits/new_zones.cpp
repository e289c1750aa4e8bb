#include "new_zones.h"

#include "pen.h"
#include "shape_title.h"
#include "zonesmith/authoring/edits/layer_edits.h"

namespace zonesmith {
namespace {

std::string nextName(const ZoneNames& names, const QString& word) {
    const std::string stem = word.toStdString() + ' ';
    return stem + std::to_string(names.highestNumber(stem) + 1);
}

} // namespace

void addZone(Document& document, Shape shape) {
    const QString word = shapeTitle(shape.kind);
    const Pen& pen = document.pen();
    Zone zone{.name = nextName(document.index().names(), word),
              .type = pen.type,
              .layer = pen.layer,
              .shape = std::move(shape)};
    const bool isClosed = !document.level().settings.isEditable(pen.layer);
    document.edit(Document::tr("Draw %1").arg(word), [&](Edit& edit) {
        edit.zones.add(std::move(zone));
        if (isClosed) {
            edits::showLayer(edit, pen.layer, true);
            edits::lockLayer(edit, pen.layer, false);
        }
    });
    if (isClosed) {
        Q_EMIT document.notice(Document::tr("The current layer was shown and unlocked for the new zone."));
    }
}

} // namespace zonesmith
