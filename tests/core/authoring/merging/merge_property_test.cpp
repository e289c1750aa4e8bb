#include "designer_steps.h"
#include "folders.h"
#include "merge_conflicts.h"
#include "suites.h"
#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/model/level_file.h"

#include <random>
#include <set>

namespace zonesmith::test {

/// Two designers edit one level at random. Each value that they enter is unique, so it can be traced.
class MergePropertyTest : public QObject {
    Q_OBJECT

    static constexpr unsigned rounds = 300;

    const std::filesystem::path file_ = sourceDir() / "tests/data/level-v1-full.zones";
    Level base_;
    std::mt19937 random_;
    int lastMark_ = 0;

    template <class List> auto oneOf(const List& list) { return list[random_() % list.size()]; }

    /// The fixture's marker goes with its layer.
    static steps::Step onMarker(const std::function<void(Probe&)>& change) {
        return [=](Edit& edit) {
            if (edit.probes.has(0)) {
                change(edit.probes.modify(0));
            }
        };
    }

    steps::Step randomStep(const Level& level) {
        const int number = ++lastMark_;
        const std::string mark = 'm' + std::to_string(number);
        const Vec2 spot{static_cast<double>(number), 0};
        const std::string layer = oneOf(layerNames(level));
        const Zone zone = level.zones[oneOf(level.zones.usedSlots())];
        const ZoneType type = level.settings.types.front();
        const bool isLarge = level.zones.size() > 4 && level.settings.layers.size() > 2;
        const std::size_t field = random_() % type.fields.size();
        const auto inSettings = [](const std::function<void(Settings&)>& change) -> steps::Step {
            return [=](Edit& edit) { change(edit.settings()); };
        };
        switch (random_() % 22) {
        case 0: return steps::addZone({.id = mark, .type = type.name, .layer = layer, .shape = Shape::circle(spot, 1)});
        case 1: return steps::set(zone.id, &Zone::name, mark);
        case 2: return steps::set(zone.id, &Zone::shape, Shape::rect({{0, 0}, spot + Vec2{0, 9}}));
        case 3: return steps::setProperty(zone.id, zone.type.empty() ? "note" : type.fields[1].name, number);
        case 4: return steps::set(zone.id, &Zone::layer, layer);
        case 5: return steps::set(zone.id, &Zone::tags, {mark});
        case 6: return isLarge ? steps::removeZone(zone.id) : steps::set(zone.id, &Zone::priority, number);
        case 7: return steps::changeId(zone.id, mark);
        case 8: return steps::renameLayer(layer, mark);
        case 9: return steps::renameType(mark);
        case 10: return steps::renameField(field, mark);
        case 11: return steps::addProbe({.id = mark, .at = {-500, spot.x}, .outside = {zone.id}});
        case 12: return onMarker([=](Probe& marker) { marker.at = spot; });
        case 13: return inSettings([=](Settings& settings) { settings.walks[0].path.push_back(spot); });
        case 14: return inSettings([=](Settings& settings) { settings.walks[0].radius = number; });
        case 15: return inSettings([=](Settings& settings) { settings.types[0].fields[1].defaultValue = number; });
        case 16:
            return inSettings([=](Settings& settings) {
                settings.rules.routes.push_back({.id = mark, .blockedBy = {layer}, .mustCross = {zone.id}});
            });
        case 17: return [=](Edit& edit) { edits::lockLayer(edit, layer, true); };
        case 18:
            return steps::addProbe(
                {.id = mark, .at = {-600, spot.x}, .isMarker = true, .type = type.name, .layer = layer});
        case 19: return onMarker([=](Probe& marker) { marker.tags.push_back(mark); });
        case 20: return onMarker([=](Probe& marker) { marker.properties.set("note", number); });
        default:
            return isLarge && layer != zone.layer ? steps::removeLayer(layer)
                                                  : steps::set(zone.id, &Zone::priority, number);
        }
    }

    Level randomSide() {
        Level level = base_;
        for (auto left = 1 + random_() % 6; left > 0; --left) {
            level = steps::after(level, {randomStep(level)});
        }
        return level;
    }

    [[nodiscard]] std::string textOf(const Level& level) const { return formatLevel(level, file_); }

    [[nodiscard]] MergedLevel merged(const Level& ours, const Level& theirs) const {
        return mergeLevels({base_, file_}, {ours, file_}, {theirs, file_});
    }

    /// All but the order of things, in which ours come first.
    [[nodiscard]] QStringList differences(const Level& a, const Level& b) const {
        QStringList found;
        for (const Difference& difference : diffLevels({a, file_}, {b, file_})) {
            if (difference.message.find("reordered") == std::string::npos) {
                found << QString::fromStdString(difference.message);
            }
        }
        return found;
    }

    /// The marks of `side` that `level` lacks.
    [[nodiscard]] QStringList lostMarks(const Level& side, const Level& level) const {
        const std::string own = textOf(side);
        const std::string text = textOf(level);
        QStringList lost;
        for (int number = firstMark + 1; number <= lastMark_; ++number) {
            if (const std::string mark = std::to_string(number);
                own.find(mark) != std::string::npos && text.find(mark) == std::string::npos) {
                lost << QString::number(number);
            }
        }
        return lost;
    }

    static std::set<std::string> danglingIn(const Level& level) {
        const std::vector<std::string> layers = layerNames(level);
        std::set<std::string> dangling;
        edits::listReferences(Edit(level), [&](const edits::Reference& reference) {
            const std::string target(reference.target);
            if (!edits::isDismissal(reference.holder) &&
                (edits::namesLayer(reference.holder) ? std::ranges::count(layers, target) == 0
                                                     : !level.zones.find(target))) {
                dangling.insert(std::to_string(static_cast<int>(reference.holder)) + ':' + target);
            }
        });
        level.zones.forEach([&](Slot, const Zone& zone) {
            if (!zone.type.empty() && !level.settings.findType(zone.type)) {
                dangling.insert("type:" + zone.type);
            }
        });
        return dangling;
    }

    static constexpr int firstMark = 70'000;

    /// Returns through `hadConflicts`, as a failed check returns nothing.
    void playRound(bool& hadConflicts) {
        lastMark_ = firstMark;
        const Level ours = randomSide();
        const Level theirs = randomSide();
        for (const MergedLevel& same : {merged(ours, base_), merged(base_, ours), merged(ours, ours)}) {
            QCOMPARE(same.conflicts, std::vector<std::string>());
            QCOMPARE(differences(same.level, ours), QStringList());
        }

        const MergedLevel forth = merged(ours, theirs);
        const MergedLevel back = merged(theirs, ours);
        hadConflicts = !forth.conflicts.empty();
        const Level saved = readLevel(textOf(forth.level), file_);
        QCOMPARE(conflictsOf(saved).size(), forth.conflicts.size());
        QCOMPARE(back.conflicts.size(), forth.conflicts.size());
        QCOMPARE(lostMarks(ours, saved) + lostMarks(theirs, saved), QStringList());

        const Level keptOurs = afterFixing(saved, 0);
        const Level tookTheirs = afterFixing(saved, 1);
        QVERIFY(conflictsOf(keptOurs).empty() && conflictsOf(tookTheirs).empty());
        QCOMPARE(lostMarks(ours, keptOurs) + lostMarks(theirs, tookTheirs), QStringList());
        QCOMPARE(differences(keptOurs, afterFixing(back.level, 1)), QStringList());
        QCOMPARE(differences(tookTheirs, afterFixing(back.level, 0)), QStringList());

        if (!hadConflicts && danglingIn(ours).empty() && danglingIn(theirs).empty()) {
            QCOMPARE(danglingIn(saved), std::set<std::string>());
        }
    }

private Q_SLOTS:
    void initTestCase() {
        base_ = readLevelFile(file_);
        base_.settings.conflicts.clear();
        base_.settings.conflictsFolder.clear();
        base_.settings.sharedTypes.reset();
        for (int i = 0; i < 6; ++i) {
            base_.zones.append({.id = "extra" + std::to_string(i),
                                .type = i < 2 ? "music" : "",
                                .layer = base_.settings.layers[static_cast<std::size_t>(i % 3)].name,
                                .shape = Shape::circle({100.0 + 10 * i, 100}, 2)});
        }
    }

    void nothingIsLostEitherWayRound() {
        unsigned conflicted = 0;
        for (unsigned seed = 0; seed < rounds; ++seed) {
            random_.seed(seed);
            bool hadConflicts = false;
            playRound(hadConflicts);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("With seed %1").arg(seed)));
            conflicted += hadConflicts ? 1 : 0;
        }
        QVERIFY2(conflicted > rounds / 10 && conflicted < rounds * 2 / 3, qPrintable(QString::number(conflicted)));
    }
};

ZONESMITH_SUITE(MergePropertyTest)

} // namespace zonesmith::test

#include "merge_property_test.moc"
