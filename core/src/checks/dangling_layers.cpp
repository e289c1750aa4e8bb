#include "dangling_layers.h"

#include "wording.h"
#include "zonesmith/base/files.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace zonesmith::checks {
namespace {

/// Without case, spaces or punctuation.
std::string bareLayerName(std::string_view layer) {
    std::string bare;
    for (const char letter : layer) {
        if (std::string_view(" _-./").find(letter) == std::string_view::npos) {
            bare += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    return bare;
}

/// Empty for a layer that has zones.
std::string_view codeOfLayer(const LayerCensus& layers, std::string_view layer) {
    if (layers.hasZones(layer)) {
        return {};
    }
    return layers.exists(layer) ? "empty-layer" : "broken-reference";
}

std::string subjectOfLayerReference(const Settings& settings, const edits::Reference& reference) {
    return reference.holder == edits::Holder::BlockedBy ? settings.rules.routes[reference.owner].id
                                                        : std::string(reference.target);
}

enum class LayerCure : std::uint8_t { Remove, UseLookalike };

template <edits::Holder Held, LayerCure Cure> void cureLayerReferences(Edit& edit, const Problem& problem) {
    const LayerCensus layers(edit.level());
    edits::rewriteReferences(edit, [&](const edits::Reference& reference) -> std::optional<edits::Targets> {
        if (reference.holder != Held || codeOfLayer(layers, reference.target) != problem.code ||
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

/// `group` has one kind of holder, one code and one subject.
Problem danglingLayerProblem(const Settings& settings, const LayerCensus& layers,
                             std::span<const edits::Reference> group) {
    const edits::Reference& first = group.front();
    Problem problem{.code = std::string(codeOfLayer(layers, first.target)),
                    .subject = subjectOfLayerReference(settings, first)};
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

bool asksAnything(const LayerRule& rule) { return rule.mustNotOverlap || rule.oneMustWin || !rule.mustCover.empty(); }

} // namespace

LayerCensus::LayerCensus(const Level& level) : settings_(&level.settings) {
    level.zones.forEach([&](Slot, const Zone& zone) { used_.insert(zone.layer); });
}

bool LayerCensus::exists(std::string_view layer) const {
    return layer.empty() || hasZones(layer) || settings_->findLayer(layer) != nullptr;
}

std::optional<std::string> LayerCensus::lookalikeOf(std::string_view layer) const {
    const auto holds = [](const std::string& whole, const std::string& part) {
        constexpr std::size_t shortestTellingText = 3;
        return whole == part || (part.size() >= shortestTellingText && whole.find(part) != std::string::npos);
    };
    const std::string wanted = bareLayerName(layer);
    std::vector<std::string_view> alike;
    for (const std::string_view other : used_) {
        if (const std::string bare = bareLayerName(other); holds(bare, wanted) || holds(wanted, bare)) {
            alike.push_back(other);
        }
    }
    return alike.size() == 1 ? std::optional<std::string>(alike.front()) : std::nullopt;
}

void reportDanglingLayers(const Checking& checking, const LayerCensus& layers,
                          std::span<const edits::Reference> references) {
    const Settings& settings = checking.level.settings;
    std::map<std::tuple<edits::Holder, std::string, std::string_view>, std::vector<edits::Reference>> groups;
    for (const edits::Reference& reference : references) {
        const std::string_view code = codeOfLayer(layers, reference.target);
        if (!code.empty() &&
            (reference.holder != edits::Holder::LayerRule || asksAnything(settings.rules.layers[reference.owner]))) {
            groups[{reference.holder, subjectOfLayerReference(settings, reference), code}].push_back(reference);
        }
    }
    for (const auto& [key, group] : groups) {
        checking.found.push_back(danglingLayerProblem(settings, layers, group));
    }
    for (const ExportTarget& target : settings.exports) {
        if (target.layers && target.layers->empty()) {
            checking.found.push_back(
                {.code = "empty-layer",
                 .message = "The export to " + targetInWords(target) + " takes no layer, and so no zones."});
        }
    }
}

} // namespace zonesmith::checks
