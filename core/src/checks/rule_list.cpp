#include "rule.h"

#include <array>

namespace zonesmith::checks {

// Each is a file in rules/.

// Names and fields.
extern const Rule duplicateId, duplicateName, fieldValues, brokenReference, unreadableTypes, missingType;

// Neighbours.
extern const Rule seamOfNeighbours, layerOverlap, priorityTie, notCovered, identicalZones;

// Engines.
extern const Rule tooThin, box2dShape, floatDistortion;

// Walks.
extern const Rule walkFailed;

// Routes.
extern const Rule routeFindings;

// Maps.
extern const Rule outOfDate, importLeftovers;
// Merges.
extern const Rule mergeConflict;

std::span<const Rule* const> allRules() {
    static const auto rules = std::to_array<const Rule*>({
        // Names and fields.
        &duplicateId,
        &duplicateName,
        &fieldValues,
        &brokenReference,
        &unreadableTypes,
        &missingType,

        // Neighbours.
        &seamOfNeighbours,
        &layerOverlap,
        &priorityTie,
        &notCovered,
        &identicalZones,

        // Engines.
        &tooThin,
        &box2dShape,
        &floatDistortion,

        // Walks.
        &walkFailed,

        // Routes.
        &routeFindings,

        // Maps.
        &outOfDate,
        &importLeftovers,
        // Merges.
        &mergeConflict,
    });
    return rules;
}

} // namespace zonesmith::checks
