#include "shared_types.h"

#include "zonesmith/model/fields.h"

namespace zonesmith::importing {
namespace {

std::optional<ZoneType> unionOf(ZoneType shared, const ZoneType& own) {
    const auto addsNoValue = [](const ZoneType& type, const ZoneType& other) {
        return std::ranges::all_of(type.fields, [&](const Field& field) {
            return findField(&other, field.name) != nullptr || (field.defaultValue.isNull() && !field.required);
        });
    };
    if (!addsNoValue(shared, own) || !addsNoValue(own, shared)) {
        return std::nullopt;
    }
    for (const Field& field : own.fields) {
        const auto same = std::ranges::find(shared.fields, field.name, &Field::name);
        if (same == shared.fields.end()) {
            shared.fields.push_back(field);
            continue;
        }
        if (same->kind != field.kind || same->defaultValue != field.defaultValue || same->required != field.required) {
            return std::nullopt;
        }
        for (const std::string& choice : field.choices) {
            if (std::ranges::count(same->choices, choice) == 0) {
                same->choices.push_back(choice);
            }
        }
    }
    return shared;
}

} // namespace

void shareNewTypes(Settings& settings, const Settings& before, std::vector<ZoneType>& shared) {
    std::vector<ZoneType> kept;
    for (ZoneType& type : settings.types) {
        const auto same = std::ranges::find(shared, type.name, &ZoneType::name);
        const bool isNew = before.findType(type.name) == nullptr;
        if (isNew && same == shared.end()) {
            shared.push_back(std::move(type));
        } else if (std::optional<ZoneType> both = isNew ? unionOf(*same, type) : std::nullopt) {
            *same = std::move(*both);
        } else {
            kept.push_back(std::move(type));
        }
    }
    settings.types = std::move(kept);
}

} // namespace zonesmith::importing
