#pragma once

#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"

#include <functional>

// What a designer does in the editor, for the two sides of a merge. A step on something that is gone does nothing.

namespace zonesmith::test::steps {

using Step = std::function<void(Edit&)>;
using Steps = std::vector<Step>;

inline Level after(Level level, const Steps& steps) {
    for (const Step& step : steps) {
        Edit edit(level);
        step(edit);
        edit.finish().applyTo(level);
    }
    return level;
}

inline Step onZone(const std::string& id, const std::function<void(Edit&, Slot)>& change) {
    return [=](Edit& edit) {
        if (const std::optional<Slot> slot = edit.level().zones.find(id)) {
            change(edit, *slot);
        }
    };
}

inline Step addZone(const Zone& zone) {
    return [=](Edit& edit) { edit.zones.add(zone); };
}

inline Step addProbe(const Probe& probe) {
    return [=](Edit& edit) { edit.probes.add(probe); };
}

inline Step removeZone(const std::string& id) {
    return onZone(id, [](Edit& edit, Slot slot) { edits::removeZones(edit, {&slot, 1}); });
}

inline Step changeId(const std::string& id, const std::string& to) {
    return onZone(id, [=](Edit& edit, Slot slot) { edits::changeZoneId(edit, slot, to); });
}

template <class Part> Step set(const std::string& id, Part Zone::* part, const std::type_identity_t<Part>& value) {
    return onZone(id, [=](Edit& edit, Slot slot) { edit.zones.modify(slot).*part = value; });
}

inline Step setProperty(const std::string& id, const std::string& name, const Value& value) {
    return onZone(id, [=](Edit& edit, Slot slot) { edit.zones.modify(slot).properties.set(name, value); });
}

inline Step renameLayer(const std::string& from, const std::string& to) {
    return [=](Edit& edit) { edits::renameLayer(edit, from, to); };
}

inline Step removeLayer(const std::string& name) {
    return [=](Edit& edit) { edits::removeLayer(edit, name, std::nullopt); };
}

/// Revises the level's first type.
inline Step onType(const std::function<void(TypeRevision&, ZoneType&)>& change) {
    return [=](Edit& edit) {
        TypeRevision revision{.types = edit.level().settings.types};
        if (!revision.types.empty()) {
            change(revision, revision.types.front());
            edits::reviseTypes(edit, revision);
        }
    };
}

inline Step renameType(const std::string& to) {
    return onType([=](TypeRevision& revision, ZoneType& type) {
        revision.typeNames[type.name] = to;
        type.name = to;
    });
}

inline Step renameField(std::size_t field, const std::string& to) {
    return onType([=](TypeRevision& revision, ZoneType& type) {
        revision.fieldNames[type.name][type.fields.at(field).name] = to;
        type.fields[field].name = to;
    });
}

} // namespace zonesmith::test::steps
