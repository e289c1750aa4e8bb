#pragma once

#include "zonesmith/model/collection.h"

#include <compare>

namespace zonesmith {

struct VertexRef {
    Slot zone = 0;
    std::size_t number = 0;

    auto operator<=>(const VertexRef&) const = default;
};

} // namespace zonesmith
