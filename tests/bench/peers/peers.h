#pragma once

#include "zonesmith/model/zone.h"

namespace zonesmith::bench {

/// Another library's answer to a point query. The zones must be usable, and outlive it.
class Peer {
public:
    virtual ~Peer() = default;
    /// In any order. `found` has room for every hit.
    virtual std::size_t query(Vec2 point, std::uint32_t* found) const = 0;
};

[[nodiscard]] std::unique_ptr<Peer> makeBoostRTree(const std::vector<ZonePtr>& zones);
[[nodiscard]] std::unique_ptr<Peer> makeGeosTree(const std::vector<ZonePtr>& zones);
[[nodiscard]] std::unique_ptr<Peer> makeBox2dTree(const std::vector<ZonePtr>& zones);

} // namespace zonesmith::bench
