// The rules, routes and export targets whose layer is gone or has no zones.

#include "../check.h"
#include "../item_problems.h"
#include "../layer_census.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/base/files.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace zonesmith::checks {

const ProblemKind kinds::emptyLayer{
    .code = "empty-layer", .title = "Reference to a layer with no zones", .subject = DismissalSubject::RouteOrLayer};

namespace {

/// Null for a layer that has zones. Markers are enough for an export, but no rule or route tests them.
const ProblemKind* problemKindOfLayer(const LayerCensus& layers, const edits::Reference& reference) {
    const std::string_view layer = reference.target;
    if (layers.hasZones(layer) || (reference.holder == edits::Holder::ExportLayer && layers.hasMarkers(layer))) {
        return nullptr;
    }
    return layers.exists(layer) ? &kinds::emptyLayer : &kinds::brokenReference;
}

std::string subjectOfLayerReference(const Settings& settings, const edits::Reference& reference) {
    return reference.holder == edits::Holder::BlockedBy ? settings.rules.routes[reference.owner].id
                                                        : std::string(reference.target);
}

enum class LayerCure : std::uint8_t { Remove, UseLookalike };

template <edits::Holder Held, LayerCure Cure> void cureLayerReferences(Edit& edit, const Problem& problem) {
    const LayerCensus layers(edit.level());
    edits::rewriteReferences(edit, [&](const edits::Reference& reference) -> std::optional<edits::Targets> {
        if (reference.holder != Held || problemKindOfLayer(layers, reference) != problem.kind ||
            subjectOfLayerReference(edit.currentSettings(), reference) != problem.subject) {
            return std::nullopt;
        }
        if (Cure == LayerCure::Remove) {
            return edits::Targets{};
        }
        const std::optional<std::string> lookalike = layers.lookalikeOf(reference.target);
        return lookalike ? std::optional(edits::Targets{*lookalike}) : std::nullopt;
    });
}

struct LayerFixes {
    Fix useLookalike;
    Fix remove;
};

template <edits::Holder Held> constexpr LayerFixes layerFixesFor(std::string_view use, std::string_view remove) {
    return {{use, cureLayerReferences<Held, LayerCure::UseLookalike>},
            {remove, cureLayerReferences<Held, LayerCure::Remove>}};
}

const LayerFixes& layerFixesOf(edits::Holder holder) {
    using enum edits::Holder;
    static constexpr auto ofRule = layerFixesFor<LayerRule>("Move the Rule to That Layer", "Remove the Rule");
    static constexpr auto ofRoute = layerFixesFor<BlockedBy>("Block by That Layer", "Take It Off the Route");
    static constexpr auto ofExport = layerFixesFor<ExportLayer>("Export That Layer", "Take It Out of the Export");
    if (holder == LayerRule) {
        return ofRule;
    }
    return holder == BlockedBy ? ofRoute : ofExport;
}

std::string targetInWords(const ExportTarget& target) { return inQuotes(utf8FromPath(target.path.filename())); }

/// Each once, in order.
template <class Word> std::string joinedByAnd(std::span<const edits::Reference> references, Word wordOf) {
    std::string text;
    std::set<std::string> seen;
    for (const edits::Reference& reference : references) {
        if (const std::string word = wordOf(reference); seen.insert(word).second) {
            text.append(text.empty() ? "" : " and ").append(word);
        }
    }
    return text;
}

std::string layerHolderInWords(const Settings& settings, std::span<const edits::Reference> group) {
    if (group.front().holder == edits::Holder::LayerRule) {
        return "A rule is set for ";
    }
    if (group.front().holder == edits::Holder::BlockedBy) {
        return "Route " + inQuotes(settings.rules.routes[group.front().owner].label()) + " is blocked by ";
    }
    const auto target = [&](const edits::Reference& one) { return targetInWords(settings.exports[one.owner]); };
    return "The export to " + joinedByAnd(group, target) + " takes ";
}

/// `group` has one kind of holder, one kind of problem and one subject.
Problem danglingLayerProblem(const Settings& settings, const LayerCensus& layers,
                             std::span<const edits::Reference> group) {
    const edits::Reference& first = group.front();
    Problem problem{.kind = problemKindOfLayer(layers, first), .subject = subjectOfLayerReference(settings, first)};
    problem.subjectKind = first.holder == edits::Holder::BlockedBy ? SubjectKind::Route : SubjectKind::Layer;
    const bool isOne = first.target == group.back().target;
    const std::string lack = isOne ? ", which has no zones." : ", which have no zones.";
    problem.message =
        layerHolderInWords(settings, group) +
        joinedByAnd(group, [](const edits::Reference& one) { return layerInWords(std::string(one.target)); }) +
        (layers.exists(first.target) ? lack : ", which the level does not have.");
    const LayerFixes& fixes = layerFixesOf(first.holder);
    if (const auto lookalike = isOne ? layers.lookalikeOf(first.target) : std::nullopt) {
        problem.message += " Is " + layerInWords(*lookalike) + " meant?";
        problem.fixes.push_back(&fixes.useLookalike);
    }
    problem.fixes.push_back(&fixes.remove);
    return problem;
}

bool asksAnything(const LayerRule& rule) { return rule.mustNotOverlap || rule.oneMustWin || rule.asksForCover(); }

/// Those of rules that ask something, of routes and of export targets.
std::vector<edits::Reference> referencesToLayers(const Settings& settings) {
    std::vector<edits::Reference> references;
    edits::listReferences(settings, [&](const edits::Reference& reference) {
        if (reference.holder == edits::Holder::BlockedBy || reference.holder == edits::Holder::ExportLayer ||
            (reference.holder == edits::Holder::LayerRule && asksAnything(settings.rules.layers[reference.owner]))) {
            references.push_back(reference);
        }
    });
    return references;
}

void reportLayersWithoutZones(const Checking& checking, std::span<const edits::Reference> references) {
    const Settings& settings = checking.level.settings;
    const LayerCensus layers(checking.level);
    std::map<std::tuple<edits::Holder, std::string, bool>, std::vector<edits::Reference>> groups;
    for (const edits::Reference& reference : references) {
        const bool isIdle =
            reference.holder == edits::Holder::LayerRule && layers.isIdle(settings.rules.layers[reference.owner]);
        if (!isIdle && problemKindOfLayer(layers, reference)) {
            groups[{reference.holder, subjectOfLayerReference(settings, reference), layers.exists(reference.target)}]
                .push_back(reference);
        }
    }
    for (const auto& [key, group] : groups) {
        checking.found.push_back(danglingLayerProblem(settings, layers, group));
    }
}

void findDanglingLayers(const Checking& checking) {
    const Settings& settings = checking.level.settings;
    if (const std::vector<edits::Reference> references = referencesToLayers(settings); !references.empty()) {
        reportLayersWithoutZones(checking, references);
    }
    for (const ExportTarget& target : settings.exports) {
        if (target.layers && target.layers->empty()) {
            checking.found.push_back(
                {.kind = &kinds::emptyLayer,
                 .message = "The export to " + targetInWords(target) + " takes no layer, and so no zones."});
        }
    }
}

bool mayEmptyLayers(const LevelIndex& index, const Change& change) {
    return change.settings.after || ((changesAny(change, &Zone::layer) || changesMarkers<&Probe::layer>(change)) &&
                                     !referencesToLayers(index.level().settings).empty());
}

} // namespace

extern const Check danglingLayersCheck{
    .topic = Topic::NamesAndFields, .rank = 5, .ofLevel = findDanglingLayers, .isAffected = mayEmptyLayers};

} // namespace zonesmith::checks
