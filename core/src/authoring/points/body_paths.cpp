#include "zonesmith/authoring/points/body_paths.h"

namespace zonesmith {

std::vector<Walk> walksOfLog(const PointTable& log) {
    std::vector<Walk> walks(log.bodyCount());
    for (std::size_t body = 0; body < log.bodyNames.size(); ++body) {
        walks[body].name = log.bodyNames[body];
    }
    for (std::size_t row = 0; row < log.points.size(); ++row) {
        Walk& walk = walks[log.bodyAt(row)];
        if (log.isTeleport(row) && !walk.path.empty()) {
            walk.teleports.push_back(walk.path.size());
        }
        walk.path.push_back(log.points[row]);
    }
    return walks;
}

} // namespace zonesmith
