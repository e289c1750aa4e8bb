#pragma once

#include "zonesmith/base/api.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace zonesmith {

class ZoneSet;
struct Zone;

/// The zones of one ZoneSet that a body or a query takes notice of. The default one has them all. A copy is cheap.
class ZONESMITH_API ZoneMask {
public:
    ZoneMask() = default;
    ZoneMask(const ZoneSet& zones, const std::function<bool(const Zone&)>& wanted);

    [[nodiscard]] static ZoneMask ofLayer(const ZoneSet& zones, std::string_view layer);
    [[nodiscard]] static ZoneMask ofTag(const ZoneSet& zones, std::string_view tag);
    /// Throws std::out_of_range for a number that no zone has.
    [[nodiscard]] static ZoneMask ofZones(const ZoneSet& zones, std::span<const std::uint32_t> numbers);

    [[nodiscard]] bool has(std::uint32_t zone) const {
        return !wanted_ || (zone < wanted_->size() && (*wanted_)[zone]);
    }

private:
    std::shared_ptr<const std::vector<bool>> wanted_;
};

} // namespace zonesmith
