#include "linked_level.h"
#include "suites.h"
#include "zonesmith/authoring/edits/copies.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/checks/checks.h"
#include "zonesmith/checks/level_checker.h"

#include <random>
#include <set>

namespace zonesmith::test {
namespace {

/// Something that the level asks for. Read straight from the level, so as not to trust the walk under test.
struct Demand {
    std::string code;  ///< Of the finding for when its target is gone.
    std::string owner; ///< What tells its holder from the others.
    std::string target;
    bool namesLayer = false;

    auto operator<=>(const Demand&) const = default;
};

std::set<Demand> demandsOf(const Level& level) {
    std::set<Demand> demands;
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        for (const Member& field : zone.properties) {
            if (!field.value.text().empty() && field.value.text() != "tile") {
                demands.insert({"broken-reference", "z" + std::to_string(slot) + ' ' + field.name, field.value.text()});
            }
        }
    });
    level.probes.forEach([&](Slot slot, const Probe& probe) {
        for (const std::string& id : probe.inside) {
            demands.insert({"probe-failed", "p" + std::to_string(slot) + ' ', id});
        }
    });
    const Settings& settings = level.settings;
    for (const ExpectedEvent& event : settings.walks[0].expected.value_or(std::vector<ExpectedEvent>{})) {
        demands.insert({"walk-failed", "stroll", event.zone});
    }
    for (const std::string& id : settings.rules.routes[0].mustCross) {
        demands.insert({"no-route", "escape", id});
    }
    for (const std::string& layer : settings.rules.routes[0].blockedBy) {
        demands.insert({"broken-reference", "Route", layer, true});
    }
    for (const std::string& layer : settings.exports[0].layers.value_or(std::vector<std::string>{})) {
        demands.insert({"broken-reference", "export", layer, true});
    }
    for (const LayerRule& rule : settings.rules.layers) {
        if (rule.mustNotOverlap) {
            demands.insert({"broken-reference", "rule", rule.layer, true});
        }
        if (rule.oneMustWin) {
            demands.insert({"broken-reference", "A rule", rule.layer, true});
        }
        if (!rule.mustCover.empty()) {
            demands.insert({"not-covered", "cover", rule.mustCover});
        }
    }
    return demands;
}

bool isReported(const Demand& demand, const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems, [&](const Problem& problem) {
        const auto says = [&](const std::string& text) { return problem.message.find(text) != std::string::npos; };
        if (demand.namesLayer) {
            return (problem.code() == demand.code || problem.code() == "empty-layer") && says(demand.owner) &&
                   says(demand.target.empty() ? "Default" : '"' + demand.target + '"');
        }
        // A walk tells only of its first difference.
        return problem.code() == demand.code && (demand.code == "walk-failed" || says('"' + demand.target + '"'));
    });
}

bool dangles(const Level& level, const Demand& demand) {
    if (!demand.namesLayer) {
        return !level.zones.find(demand.target) && !level.probes.find(demand.target);
    }
    return std::ranges::none_of(level.zones.usedSlots(),
                                [&](Slot slot) { return level.zones[slot].layer == demand.target; });
}

/// One random edit, and the names that demands should have after it.
class RandomStep {
public:
    RandomStep(std::mt19937& random, const LevelIndex& index, Level& clipboard)
        : edit_(index.level()), random_(&random) {
        const Level& level = index.level();
        const std::vector<Slot> zones{anyOf(level.zones.usedSlots())};
        const std::vector<Slot> probes = level.probes.empty() || random() % 2 == 0
                                             ? std::vector<Slot>{}
                                             : std::vector<Slot>{anyOf(level.probes.usedSlots())};
        const std::string layer = anyOf(layerNames(level));
        const auto other = anyOf<std::string>({"Walls", "Rooms", "Caves", ""});
        switch (random() % 11) {
        case 0:
            ids_[level.zones[zones[0]].id] = "id" + std::to_string(random());
            edits::changeZoneId(edit_, zones[0], ids_.begin()->second);
            break;
        case 1:
            layers_[layer] = other;
            edits::renameLayer(edit_, layer, other);
            break;
        case 2: edits::removeLayer(edit_, layer, {}); break;
        case 3:
            exports_[layer] = other;
            edits::removeLayer(edit_, layer, other);
            break;
        case 4: edits::removeItems(edit_, zones, probes); break;
        case 5:
            clipboard = edits::excerpt(level, zones, probes);
            edit_.zones.remove(zones[0]);
            std::ranges::for_each(probes, [&](Slot probe) { edit_.probes.remove(probe); });
            break;
        case 6: edits::addCopies(edit_, index, clipboard, edits::CopiedFrom::SameLevel, {}); break;
        case 7:
            edits::addCopies(edit_, index, edits::excerpt(level, zones, probes), edits::CopiedFrom::SameLevel,
                             {16, 16});
            break;
        case 8: edits::moveToLayer(edit_, zones, other); break;
        default: combine(zones[0], anyOf(level.zones.usedSlots()));
        }
    }

    [[nodiscard]] Change finish() { return edit_.finish(); }

    [[nodiscard]] Demand expected(Demand demand) const {
        demand.target = nameAfter(demand.namesLayer ? layers_ : ids_, demand.target);
        if (demand.owner == "export") {
            demand.target = nameAfter(exports_, demand.target);
        }
        return demand;
    }

private:
    template <class Item> Item anyOf(const std::vector<Item>& items) { return items[(*random_)() % items.size()]; }

    void combine(Slot a, Slot b) {
        const auto operation = (*random_)() % 3 == 0 ? shaping::intersect : shaping::unite;
        if (a != b && operation(edit_, std::vector{a, b}).succeeded()) {
            const Collection<Zone>& before = edit_.level().zones;
            ids_[before[edit_.zones.has(a) ? b : a].id] = before[edit_.zones.has(a) ? a : b].id;
        }
    }

    Edit edit_;
    std::mt19937* random_;
    Renames ids_;
    Renames layers_;
    Renames exports_;
};

bool wentWithItsHolder(const Demand& demand, const Change& change) {
    const auto anyWent = [&](const auto& swaps, const std::string& kind) {
        return std::ranges::any_of(swaps, [&](const auto& swap) {
            return !swap.after && demand.owner.starts_with(kind + std::to_string(swap.slot) + ' ');
        });
    };
    return anyWent(change.zones, "z") || anyWent(change.probes, "p");
}

} // namespace

class RandomReferenceEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noDemandVanishesOrDanglesUnreported() {
        int dangling = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            Level level = linkedLevel();
            level.settings.rules.layers[0].mustCover = "door";
            level.settings.rules.layers[1].mustCover = "nook";
            LevelIndex index(level);
            LevelChecker checker(index);
            Level clipboard;
            for (int round = 0; round < 15 && !level.zones.empty(); ++round) {
                const auto tell = [&](const Demand& demand) {
                    return QString("seed %1, round %2: %3")
                        .arg(seed)
                        .arg(round)
                        .arg(QString::fromStdString(demand.owner + ' ' + demand.target));
                };
                const std::set<Demand> before = demandsOf(level);
                RandomStep step(random, index, clipboard);
                const Change change = step.finish();
                change.applyTo(level);
                index.update(change);
                checker.update(change);

                const std::set<Demand> after = demandsOf(level);
                for (const Demand& demand : before) {
                    QVERIFY2(after.contains(step.expected(demand)) || wentWithItsHolder(demand, change),
                             qPrintable(tell(demand)));
                }
                const LevelIndex fresh(level);
                std::vector<Problem> problems = LevelChecker(fresh).problems();
                QVERIFY2(checker.problems() == problems, qPrintable(tell({})));
                std::ranges::move(Checker(fresh).problems(), std::back_inserter(problems));
                for (const Demand& demand : after) {
                    if (dangles(level, demand)) {
                        ++dangling;
                        QVERIFY2(isReported(demand, problems), qPrintable(tell(demand)));
                    }
                }
            }
        }
        QVERIFY(dangling > 500);
    }
};

ZONESMITH_SUITE(RandomReferenceEditsTest)

} // namespace zonesmith::test

#include "random_edits_test.moc"
