#include "game_folder.h"
#include "suites.h"
#include "zonesmith/checks/level_checker.h"

namespace zonesmith::test {

class CoverTest : public QObject {
    Q_OBJECT

    GameFolder folder_;

    /// A room of 4 x 2 tiles with a spawn, and behind its wall a void of 2 x 2.
    [[nodiscard]] Level roomUnder(CoverArea area, const Box& music) const {
        Level level = folder_.level("room");
        level.settings.rules.layers = {{.layer = "Music", .mustCoverArea = area}};
        level.zones.append({.id = "theme", .layer = "Music", .shape = Shape::rect(music)});
        return level;
    }

    static QString saidOf(const Level& level) {
        QStringList messages;
        for (const Problem& problem : checkLevel(level)) {
            messages << QString::fromStdString(problem.message);
        }
        return messages.join('\n');
    }

private Q_SLOTS:
    void initTestCase() {
        const MapObject spawn{.name = "in", .type = "spawn", .isPoint = true};
        folder_.put("maps/room.tmx",
                    tiledMap(9, 4,
                             tileLayer("Collision", {"111111111", "1....1..1", "1....1..1", "111111111"}) +
                                 "<objectgroup id='2' name='Things'>" + spawn.xml() + "</objectgroup>"));
        folder_.init();
    }

    void theMapIncludesItsWalls() {
        QCOMPARE(saidOf(roomUnder(CoverArea::Map, {{0, 0}, {144, 64}})), "");
        QCOMPARE(saidOf(roomUnder(CoverArea::Map, {{0, 0}, {128, 64}})),
                 "The map must be covered by layer \"Music\", which leaves a hole.");
    }

    void walkableGroundIsWhatIsInUseBetweenWalls() {
        const QString hole = "All walkable ground must be covered by layer \"Music\", which leaves a hole.";
        QCOMPARE(saidOf(roomUnder(CoverArea::Walkable, {{16, 16}, {64, 48}})), hole);
        Level level = roomUnder(CoverArea::Walkable, {{16, 16}, {80, 48}});
        QCOMPARE(saidOf(level), "");
        level.zones.append({.id = "secret", .shape = Shape::circle({110, 30}, 4)});
        QCOMPARE(saidOf(level), hole);
        level = roomUnder(CoverArea::Walkable, {{16, 16}, {80, 48}});
        level.zones.append({.id = "begun", .layer = "Music", .shape = Shape::circle({110, 30}, 4)});
        QCOMPARE(saidOf(level), hole);

        level = roomUnder(CoverArea::Walkable, {{16, 16}, {64, 48}});
        level.zones.append({.id = "crate", .shape = Shape::rect({{64, 16}, {80, 48}}), .terrain = TerrainKind::Solid});
        QCOMPARE(saidOf(level), "");
    }

    void withoutAMapItIsNotChecked() {
        Level level = roomUnder(CoverArea::Walkable, {{0, 0}, {144, 64}});
        level.settings.map.reset();
        QVERIFY2(saidOf(level).contains("the level has no map"), qPrintable(saidOf(level)));
    }
};

ZONESMITH_SUITE(CoverTest)

} // namespace zonesmith::test

#include "cover_test.moc"
