#pragma once

#include "zonesmith/model/door_conventions.h"

#include <QString>

namespace zonesmith {

/// A common way to spell doors, with usual names for the designer to replace.
struct ConventionStarter {
    QString text;
    DoorConvention convention;
};

[[nodiscard]] std::vector<ConventionStarter> conventionStarters();

} // namespace zonesmith
