#include "../rule.h"

namespace zonesmith::checks {
namespace {

void checkSharedTypes(const Checking& checking) {
    if (const auto& shared = checking.level.settings.sharedTypes; shared && !shared->error.empty()) {
        // The editor holds on to types that it has read.
        const std::string effect = shared->types.empty() ? "their defaults are missing" : "those last read stand in";
        checking.found.push_back({.code = "unreadable-types",
                                  .message = "The shared types can't be read, so " + effect + ": " + shared->error});
    }
}

} // namespace

extern const Rule unreadableTypes{
    .ofLevel = checkSharedTypes,
    .isAffected = [](const LevelIndex&, const Change& change) { return change.settings.after != nullptr; }};

} // namespace zonesmith::checks
