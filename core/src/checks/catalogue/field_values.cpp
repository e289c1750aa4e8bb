#include "../check.h"
#include "../field_fixes.h"
#include "../wording.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/references.h"

namespace zonesmith::checks {

const ProblemKind kinds::missingField{.code = "missing-field",
                                      .title = "Required field with no value",
                                      .severity = Severity::Error,
                                      .subject = DismissalSubject::Field};
const ProblemKind kinds::wrongValue{.code = "wrong-value",
                                    .title = "Value of the wrong type",
                                    .severity = Severity::Error,
                                    .subject = DismissalSubject::Field};

namespace {

std::string whatFits(const Field& field) {
    static constexpr std::array<std::string_view, fieldKindNames.size()> wanted{
        "true or false", "a whole number", "a number", "text", "one of its choices", "a colour", "a file", "a zone"};
    return std::string(wanted[static_cast<std::size_t>(field.kind)]);
}

template <class Item> void checkValuesOf(const Checking& checking, Slot slot, const Item& item) {
    const ZoneType* type = checking.level.settings.findType(item.type);
    if (!type) {
        return;
    }
    for (const Field& field : type->fields) {
        const Value& value = valueOf(item, field);
        Problem problem;
        if (value.isNull() || value == Value("")) {
            if (!field.required) {
                continue;
            }
            problem.setKind(kinds::missingField);
            problem.message = inQuotes(item.title()) + " needs a value for " + inQuotes(field.name) + ".";
        } else {
            if (fits(value, field) || overridesKind(item, field)) {
                continue;
            }
            problem.setKind(kinds::wrongValue);
            problem.message = inQuotes(field.name) + " of " + inQuotes(item.title()) + " should be " + whatFits(field) +
                              ", but is " + toJson(value) + ".";
            if (item.properties.find(field.name)) {
                problem.fixes = {&clearTheField};
            }
        }
        problem.subject = field.name;
        checking.found.push_back(aboutItem(refTo(slot, item), std::move(problem)));
    }
}

void checkZoneValues(const Checking& checking, Slot slot) { checkValuesOf(checking, slot, checking.level.zones[slot]); }

void checkMarkerValues(const Checking& checking) {
    forEachMarker(checking.level, [&](Slot slot, const Probe& marker) { checkValuesOf(checking, slot, marker); });
}

bool mayChangeMarkerValues(const LevelIndex&, const Change& change) {
    return changesTypes(change.settings) ||
           changesMarkers<&Probe::id, &Probe::name, &Probe::type, &Probe::properties, &Probe::kinds>(change);
}

} // namespace

extern const Check fieldValuesCheck{.topic = Topic::NamesAndFields,
                                    .rank = 3,
                                    .ofZone = checkZoneValues,
                                    .reads = differIn<&Settings::types, &Settings::sharedTypes>,
                                    .ofLevel = checkMarkerValues,
                                    .isAffected = mayChangeMarkerValues};

} // namespace zonesmith::checks
