#include "../rule.h"

namespace zonesmith::checks {
namespace {

void checkSharedTypes(const Checking& checking) {
    if (const auto& shared = checking.level.settings.sharedTypes; shared && !shared->error.empty()) {
        checking.found.push_back(
            {.code = "unreadable-types",
             .message = "The shared types can't be read, so their defaults are missing: " + shared->error});
    }
}

} // namespace

extern const Rule unreadableTypes{
    .ofLevel = checkSharedTypes,
    .isAffected = [](const LevelIndex&, const Change& change) { return change.settings.after != nullptr; }};

} // namespace zonesmith::checks
