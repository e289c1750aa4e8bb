#include "../check.h"

namespace zonesmith::checks {

const ProblemKind kinds::unreadableTypes{.code = "unreadable-types", .title = "Shared types that can't be read"};

namespace {

void checkSharedTypes(const Checking& checking) {
    if (const auto& shared = checking.level.settings.sharedTypes; shared && !shared->error.empty()) {
        // The editor holds on to types that it has read.
        const std::string effect = shared->types.empty() ? "their defaults are missing" : "those last read stand in";
        checking.found.push_back({.kind = &kinds::unreadableTypes,
                                  .message = "The shared types can't be read, so " + effect + ": " + shared->error});
    }
}

} // namespace

extern const Check unreadableTypesCheck{
    .topic = Topic::NamesAndFields,
    .rank = 6,
    .ofLevel = checkSharedTypes,
    .isAffected = [](const LevelIndex&, const Change& change) { return change.settings.after != nullptr; }};

} // namespace zonesmith::checks
