#pragma once

#include "zonesmith/base/value.h"

namespace zonesmith {

/// How a layer shows in the editor. Hiding or locking one changes no answer and no export.
struct Layer {
    std::string name;
    bool visible = true;
    bool locked = false;
    Object unknown;

    bool operator==(const Layer&) const = default;
};

} // namespace zonesmith
