#include "folders.h"
#include "game_folder.h"
#include "suites.h"

namespace zonesmith::test {

class RealGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void doorsAreCountedAndTheBrokenOnesFound_data() {
        QTest::addColumn<int>("levels");
        QTest::addColumn<int>("doors");
        QTest::addColumn<QStringList>("broken");
        QTest::newRow("hexoshi") << 40 << 88 << QStringList();
        QTest::newRow("The-Stolen-Crown-RPG")
            << 11 << 46 << QStringList{"Inn", "armor shop", "weapon shop", "potion shop", "magic shop"};
        QTest::newRow("Masamune") << 5 << 6 << QStringList();
        QTest::newRow("community-rpg") << 5 << 10 << QStringList();
        QTest::newRow("Tuxemon") << 215 << 786 << QStringList{"leather_town 105", "leather_town 106"};
        QTest::newRow("ld48-NuclearBlaze") << 10 << 8 << QStringList();
        QTest::newRow("sample-ldtk") << 3 << 2 << QStringList{"overworld"};
        QTest::newRow("aaaaxy") << 1 << 0 << QStringList();
    }

    void doorsAreCountedAndTheBrokenOnesFound() {
        QFETCH(int, levels);
        QFETCH(int, doors);
        QFETCH(QStringList, broken);
        const std::filesystem::path maps = sharedDir() / "games" / QTest::currentDataTag();
        if (!exists(maps)) {
            QSKIP("The game is not there.");
        }
        const GameFolder folder;
        const Game game = makeGame(maps, folder.projectFile()).game;
        const std::vector<Link> links = linksOf(game);
        QStringList found;
        for (const Link& link : links) {
            if (link.state == LinkState::Outside) {
                const Object& origin = game.levels[link.level].level->zones[link.door.slot].origin;
                found << QString::fromStdString(game.nameOf(link.level) + ' ' + origin.find("sourceId")->text());
            } else if (link.isBroken()) {
                found << QString::fromStdString(link.said.level);
            }
        }
        QCOMPARE(std::ssize(game.levels), levels);
        QCOMPARE(std::ssize(links), doors);
        QCOMPARE(found, broken);
    }
};

ZONESMITH_SUITE(RealGamesTest)

} // namespace zonesmith::test

#include "real_games_test.moc"
