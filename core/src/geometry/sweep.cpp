#include "zonesmith/geometry/sweep.h"

#include "edge_contact.h"
#include "reach.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith {

const Contact& Sweeper::sweep(const Shape& shape, const Segment& step, double radius) {
    contact_.stretches.clear();
    if (step.from == step.to) {
        contact_.atStart = contact_.atEnd = overlapsCircle(shape, step.from, radius);
        if (contact_.atStart) {
            contact_.stretches.push_back({0, 1});
        }
    } else if (shape.kind == ShapeKind::Circle) {
        const Reach reach{shape.radius, radius};
        contact_.atStart = isWithin(reach, step.from, shape.center);
        contact_.atEnd = isWithin(reach, step.to, shape.center);
        if (isWithin(reach, step, shape.center)) {
            contact_.stretches.push_back(stretchWithin(reach, step, shape.center));
        }
    } else {
        sweepPoint(shape, step);
        if (radius > 0) {
            addEdgesInReach(shape, step, radius);
        }
    }
    return contact_;
}

void Sweeper::addEdgesInReach(const Shape& shape, const Segment& step, double radius) {
    const Box swept = Box::spanning(step.from, step.to).grown(radius);
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        if (!Box::spanning(edge.from, edge.to).intersects(swept)) {
            return;
        }
        if (const EdgeContact found = contactWithEdge(edge, step, radius); found.exists()) {
            contact_.stretches.push_back(found.stretch);
            contact_.atStart = contact_.atStart || found.atStart;
            contact_.atEnd = contact_.atEnd || found.atEnd;
        }
    });
    joinStretches(contact_.stretches);
}

} // namespace zonesmith
