#pragma once

#include "zonesmith/level/level.h"

namespace zonesmith {

/// Calls `visit(field, id)` for each zone reference that `zone` sets. With a mutable zone, `id` can be changed.
template <class AnyZone, class Visit> void forEachReference(const Settings& settings, AnyZone& zone, Visit visit) {
    const ZoneType* type = settings.findType(zone.type);
    if (!type) {
        return;
    }
    for (const Field& field : type->fields) {
        auto* value = field.kind == FieldKind::ZoneReference ? zone.properties.find(field.name) : nullptr;
        if (auto* id = value ? value->template as<std::string>() : nullptr; id && !id->empty()) {
            visit(field, *id);
        }
    }
}

} // namespace zonesmith
