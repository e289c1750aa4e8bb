#include "../check.h"
#include "../field_fixes.h"
#include "../wording.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/fields.h"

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

void checkFieldValues(const Checking& checking, Slot slot) {
    const Zone& zone = checking.level.zones[slot];
    const ZoneType* type = checking.level.settings.findType(zone.type);
    if (!type) {
        return;
    }
    for (const Field& field : type->fields) {
        const Value& value = valueOf(zone, field);
        if (value.isNull() || value == Value("")) {
            if (field.required) {
                checking.found.push_back(
                    {.kind = &kinds::missingField,
                     .message = inQuotes(zone.label()) + " needs a value for " + inQuotes(field.name) + ".",
                     .zones = {slot},
                     .subject = field.name});
            }
        } else if (!fits(value, field)) {
            Problem problem{.kind = &kinds::wrongValue,
                            .message = inQuotes(field.name) + " of " + inQuotes(zone.label()) + " should be " +
                                       whatFits(field) + ", but is " + toJson(value) + ".",
                            .zones = {slot},
                            .subject = field.name};
            if (zone.properties.find(field.name)) {
                problem.fixes = {&clearTheField};
            }
            checking.found.push_back(std::move(problem));
        }
    }
}

} // namespace

extern const Check fieldValuesCheck{.topic = Topic::NamesAndFields,
                                    .rank = 3,
                                    .ofZone = checkFieldValues,
                                    .reads = differIn<&Settings::types, &Settings::sharedTypes>};

} // namespace zonesmith::checks
