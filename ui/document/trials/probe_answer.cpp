#include "probe_answer.h"

namespace zonesmith {

ProbeAnswer answerOf(const LevelIndex& index, Slot probe) {
    ProbeAnswer answer{.hits = index.hitsAt(index.level().probes[probe].at), .problem = checkProbe(index, probe)};
    for (const Hit& hit : answer.hits) {
        answer.location = std::max(answer.location, hit.location);
    }
    return answer;
}

} // namespace zonesmith
