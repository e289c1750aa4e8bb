#include "example_game.h"
#include "suites.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/project/game_import.h"

namespace zonesmith::test {

class MovedArrivalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoorFollowsTheMapThatItLeadsInto() {
        const ExampleGame game;
        for (const char* name : {"beacon-zones/cave.zones", "beacon-zones/lighthouse.zones"}) {
            Level level = readLevelFile(game.path(name));
            level.zones.append({.id = "hole",
                                .name = "Hole",
                                .shape = Shape::circle({100, 120}, 4),
                                .door = Door{.level = "lighthouse", .at = Vec2{64, 48}}});
            saveLevel(level, game.path(name));
        }

        // As Tiled's Resize Map does, with a new row on top.
        const std::string map = "maps/lighthouse.tmx";
        game.replace(map, R"(height="12")", R"(height="13")");
        game.replace(map, R"("csv">)", R"("csv">)" + QString("0,").repeated(14));
        for (const int y : {180, 152, 48}) {
            game.replace(map, QString(R"(y="%1")").arg(y), QString(R"(y="%1")").arg(y + 16));
        }
        saveImport(importGame(game.read()));
        saveImport(importGame(game.read()));
        QVERIFY(game.item("cave", "Hole").door->at == Vec2(64, 64));
        QVERIFY(game.item("lighthouse", "Hole").door->at == Vec2(64, 64));
    }
};

ZONESMITH_SUITE(MovedArrivalsTest)

} // namespace zonesmith::test

#include "moved_arrivals_test.moc"
