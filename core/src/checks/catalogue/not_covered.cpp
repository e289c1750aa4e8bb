#include "../check.h"
#include "../ground.h"
#include "../layer_census.h"
#include "../loose_seam.h"
#include "../not_checked.h"
#include "../overlap.h"
#include "../wording.h"
#include "zonesmith/authoring/shaping/operands.h"

#include <stdexcept>

namespace zonesmith::checks {

const ProblemKind kinds::notCovered{.code = "not-covered",
                                    .title = "Hole in a layer that must cover",
                                    .severity = Severity::Error,
                                    .subject = DismissalSubject::Layer};

namespace {

void applyCoverRemoval(Edit& edit, const Problem& problem) {
    for (LayerRule& rule : edit.settings().rules.layers) {
        if (rule.layer == problem.subject && !edit.level().zones.find(rule.mustCover)) {
            rule.mustCover.clear();
        }
    }
}

const Fix dropTheCoverRule{"Remove the Rule", applyCoverRemoval};

struct CoverTarget {
    std::string words;
    std::vector<Shape> polygons;
    std::vector<Slot> zones; ///< The zone that it is, if any.

    [[nodiscard]] Box bounds() const {
        Box all;
        for (const Shape& polygon : polygons) {
            all.include(boundsOf(polygon));
        }
        return all;
    }
};

std::vector<Slot> coveringZonesIn(const Checking& checking, const LayerRule& rule, const Box& area) {
    std::vector<Slot> zones = checking.index.zonesNear(area);
    std::erase_if(zones, [&](Slot slot) {
        const Zone& zone = checking.level.zones[slot];
        return zone.layer != rule.layer || zone.id == rule.mustCover || !checking.index.isUsable(slot);
    });
    return zones;
}

/// A circle's polygon lies around it, so that its flat sides leave no hole that is not there.
Shape polygonAround(const Shape& shape) {
    constexpr double unrounded = 1e-9;
    Shape polygon = shaping::polygonOf(shape, unrounded);
    if (shape.kind == ShapeKind::Circle && polygon.outline.size() >= 3) {
        const double scale = shape.radius / distanceToOutline(polygon, shape.center);
        polygon = shaping::polygonOf(Shape::circle(shape.center, shape.radius * scale), unrounded);
    }
    return polygon;
}

/// Whether the hole is only the cracks that `gap` reports, and the spots where they join.
bool isLeftToGaps(const Checking& checking, const LayerRule& rule, const Shape& hole) {
    const Settings& settings = checking.level.settings;
    const double seamWidth = settings.rules.seamWidth;
    if (!isSwitchedOn(settings, kinds::gap) || isWiderThan(hole, 1.5 * seamWidth)) {
        return false;
    }
    const Box area = boundsOf(hole).grown(seamWidth);
    std::vector<geos::Geometry> cracks;
    for (const Slot a : coveringZonesIn(checking, rule, area)) {
        checking.progress.report(0, 1);
        for (const Slot b :
             coveringZonesIn(checking, rule, commonBoxOf(area, checking.index.bounds(a).grown(seamWidth)))) {
            if (const auto gap = a < b ? gapBetween(checking.index, a, b) : std::nullopt) {
                cracks.push_back(shaping::unionOfAreas(gap->places).grown(2 * seamWidth));
            }
        }
    }
    return !cracks.empty() && geos::Geometry::unionOf(std::move(cracks)).covers(geos::Geometry::area(hole));
}

std::vector<Shape> holesInCover(const Checking& checking, const LayerRule& rule, const CoverTarget& target) {
    const Level& level = checking.level;
    std::vector<Slot> zones = coveringZonesIn(checking, rule, target.bounds());
    // Batches of nearby zones unite quickly, and the check can be cancelled between them.
    std::ranges::stable_sort(zones, {}, [&](Slot zone) { return checking.index.bounds(zone).min.x; });
    constexpr std::size_t batchSize = 2000;
    std::vector<geos::Geometry> batches;
    std::vector<Shape> batch;
    for (std::size_t i = 0; i < zones.size(); ++i) {
        if (Shape polygon = polygonAround(level.zones[zones[i]].shape); polygon.outline.size() >= 3) {
            batch.push_back(std::move(polygon));
        }
        if (batch.size() == batchSize || i + 1 == zones.size()) {
            checking.progress.report(i, zones.size());
            batches.push_back(shaping::unionOfAreas(batch));
            batch.clear();
        }
    }
    std::vector<Shape> holes =
        geos::Geometry::areas(target.polygons).minus(geos::Geometry::unionOf(std::move(batches))).polygons();
    std::erase_if(holes, [&](const Shape& hole) {
        return !isWiderThan(hole, roundingSlack(level.settings)) || isLeftToGaps(checking, rule, hole);
    });
    return holes;
}

std::string coverInWords(const LayerRule& rule) { return "The cover by " + layerInWords(rule.layer); }

void reportAboutCover(const Checking& checking, const LayerRule& rule, Problem problem) {
    problem.subject = rule.layer;
    problem.subjectKind = SubjectKind::Layer;
    checking.found.push_back(std::move(problem));
}

void checkCoverOf(const Checking& checking, const LayerRule& rule, const CoverTarget& target) {
    std::vector<Slot> unusable = checking.index.zonesNear(target.bounds());
    std::erase_if(unusable, [&](Slot zone) {
        return checking.index.isUsable(zone) || checking.level.zones[zone].layer != rule.layer;
    });
    if (!unusable.empty()) {
        reportAboutCover(checking, rule, notCheckedForShapes(checking.level, coverInWords(rule), unusable));
    }
    std::vector<Shape> holes = holesInCover(checking, rule, target);
    // Once it is fixed, such a zone may fill the hole.
    std::erase_if(holes, [&](const Shape& hole) {
        return std::ranges::any_of(unusable,
                                   [&](Slot zone) { return checking.index.bounds(zone).intersects(boundsOf(hole)); });
    });
    if (!holes.empty()) {
        const std::string count = holes.size() == 1 ? "a hole" : std::to_string(holes.size()) + " holes";
        reportAboutCover(checking, rule,
                         {.kind = &kinds::notCovered,
                          .message = target.words + " must be covered by " + layerInWords(rule.layer) +
                                     ", which leaves " + count + ".",
                          .zones = target.zones,
                          .marks = marksAround(holes)});
    }
}

void checkCoverOfZone(const Checking& checking, const LayerRule& rule) {
    const Level& level = checking.level;
    const std::optional<Slot> target = level.zones.find(rule.mustCover);
    if (!target) {
        checking.found.push_back({.kind = &kinds::notCovered,
                                  .message = "No zone has the id " + inQuotes(rule.mustCover) + ", which " +
                                             layerInWords(rule.layer) + " must cover.",
                                  .subject = rule.layer,
                                  .fixes = {&dropTheCoverRule}});
        return;
    }
    if (!checking.index.isUsable(*target)) {
        reportAboutCover(checking, rule, notCheckedForShapes(level, coverInWords(rule), std::vector{*target}));
        return;
    }
    const Shape whole = shaping::polygonOf(level.zones[*target].shape, level.settings.precision);
    if (whole.outline.size() < 3) {
        throw std::runtime_error("the zone to cover is smaller than the level's precision");
    }
    checkCoverOf(checking, rule, {inQuotes(level.zones[*target].title()), {whole}, {*target}});
}

void checkCoverOfArea(const Checking& checking, const LayerRule& rule) {
    checkCoverOf(checking, rule,
                 rule.mustCoverArea == CoverArea::Map
                     ? CoverTarget{"The map", areaOfMap(checking, rule.layer), {}}
                     : CoverTarget{"All walkable ground", walkableGround(checking, rule.layer), {}});
}

void checkCovers(const Checking& checking) {
    for (const LayerRule& rule : checking.level.settings.rules.layers) {
        if (!rule.asksForCover() || !isSwitchedOn(checking.level.settings, kinds::notCovered) ||
            LayerCensus(checking.level).isIdle(rule)) {
            continue;
        }
        const auto attempt = [&](bool isAsked, void (*check)(const Checking&, const LayerRule&)) {
            if (const auto why = isAsked ? failureOf([&] { check(checking, rule); }) : std::nullopt) {
                reportAboutCover(checking, rule, notChecked(coverInWords(rule), *why));
            }
        };
        attempt(!rule.mustCover.empty(), checkCoverOfZone);
        attempt(rule.mustCoverArea != CoverArea::None, checkCoverOfArea);
    }
}

bool mayChangeCover(const LevelIndex& index, const Change& change) {
    const auto isInRound = [&](const ZonePtr& zone) {
        return zone && std::ranges::any_of(index.level().settings.rules.layers, [&](const LayerRule& rule) {
                   return rule.asksForCover() && (zone->layer == rule.layer || zone->id == rule.mustCover);
               });
    };
    // Any zone or marker may be a wall, or show that a room is in use.
    return change.settings.after ||
           std::ranges::count(index.level().settings.rules.layers, CoverArea::Walkable, &LayerRule::mustCoverArea) >
               0 ||
           std::ranges::any_of(change.zones,
                               [&](const Swap<Zone>& swap) { return isInRound(swap.before) || isInRound(swap.after); });
}

} // namespace

extern const Check notCoveredCheck{
    .topic = Topic::Neighbours, .rank = 4, .ofLevel = checkCovers, .isAffected = mayChangeCover, .readsFiles = true};

} // namespace zonesmith::checks
