#include "no_door_section.h"

#include "level_doors.h"

#include <QToolButton>

namespace zonesmith {

NoDoorSection::NoDoorSection(Document& document) : InspectorSection(document, tr("Door")) {
    connect(addTitleButton("add", tr("Make this zone a door")), &QToolButton::clicked, this, [this] {
        edit(tr("Make Door"), [this](Edit& draft) { draft.zones.modify(selection().zones.front()).door = Door{}; });
    });
    connect(&document.doors(), &LevelDoors::changed, this, &NoDoorSection::refresh);
}

bool NoDoorSection::applies() const {
    return onlyZone() && selection().probes.empty() && !document().doors().exitOf({false, selection().zones.front()});
}

} // namespace zonesmith
