#include "editor_driver.h"
#include "folders.h"
#include "problems_panel.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/runtime/scatter.h"

#include <QAbstractItemView>

namespace zonesmith::test {

class JourneyTest : public QObject {
    Q_OBJECT

    static bool fixFirstProblem(EditorDriver& ui, const QString& fix) {
        for (auto* panel : ui.window().findChildren<ProblemsPanel*>()) {
            auto* list = panel->findChild<QAbstractItemView*>();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(0, 0)).center());
            QCoreApplication::processEvents();
            return clickButton(*panel, fix);
        }
        return false;
    }

    static std::vector<std::string> idsAt(const LevelIndex& index, Vec2 point) {
        std::vector<std::string> ids;
        for (const Hit& hit : index.hitsAt(point)) {
            ids.push_back(index.level().zones[hit.zone].id);
        }
        return ids;
    }

private Q_SLOTS:
    void drawsBreaksFixesProbesSavesReopensAndExports() {
        EditorDriver ui;
        ui.drawPolygon({{0, 0}, {200, 0}, {200, 200}, {0, 200}});
        ui.key("O");
        ui.drag({200, 200}, {60, 60});
        QCOMPARE(ui.problemCodes(), QStringList{"concave"});

        ui.chooseFile(ui.file("yard.json"));
        ui.answerMessage("OK");
        ui.key("Ctrl+E");
        QVERIFY2(ui.lastMessage().contains("concave"), qPrintable(ui.lastMessage()));
        QVERIFY(!QFile::exists(ui.file("yard.json")));

        QVERIFY(fixFirstProblem(ui, "Split into Convex Parts"));
        QCOMPARE(ui.problemCodes(), QStringList{});

        ui.key("I");
        ui.click({30, 30});
        ui.key("E");
        ui.drag({30, 30}, {150, 150});
        QCOMPARE(ui.problemCodes(), QStringList{"probe-failed"});
        ui.key("Ctrl+Z");
        QCOMPARE(ui.problemCodes(), QStringList{});

        QVERIFY(ui.window().isWindowModified());
        ui.chooseFile(ui.file("yard"));
        ui.key("Ctrl+S");
        QVERIFY(!ui.window().isWindowModified());
        QVERIFY(ui.window().windowTitle().startsWith("yard.zones"));
        const Zone saved = ui.level().zones[0];
        ui.key("Ctrl+W");
        QVERIFY(ui.level().zones.empty());
        ui.chooseFile(ui.file("yard.zones"));
        ui.key("Ctrl+O");
        QCOMPARE(ui.level().zones[0], saved);
        QCOMPARE(ui.level().probes[0].inside, std::vector{saved.id});
        QCOMPARE(LevelFiles::recent(), QStringList{ui.file("yard.zones")});

        ui.key("Ctrl+E");
        const auto exported = [&] {
            return parseJson(readFile(pathFromQt(ui.file("yard.json"))), {})["zones"].items();
        };
        QCOMPARE(exported().at(0)["parts"].items().size(), 2U);
        ui.key("C");
        ui.drag({300, 300}, {340, 300});
        ui.key("Ctrl+E");
        QCOMPARE(exported().size(), 2U);
    }

    void asksBeforeLosingChanges() {
        EditorDriver ui;
        ui.drawPolygon({{0, 0}, {200, 0}, {200, 200}});
        ui.answerMessage("Cancel");
        QVERIFY(!ui.window().close());
        ui.answerMessage("Save");
        ui.onDialog([](QDialog&) {});
        ui.key("Ctrl+W");
        QCOMPARE(ui.level().zones.size(), 1U);
        QVERIFY(ui.document().isModified());
    }

    void aBadFileLeavesTheOpenLevelAlone() {
        const QString name = QSysInfo::productType() == "windows" ? "&lt;bad.zones" : "<b>bad.zones";
        EditorDriver ui(levelOfShapes({Shape::circle({5, 5}, 3)}));
        writeFileAtomically(pathFromQt(ui.file(name)),
                            "{\"format\": \"zonesmith-level\",\n\"version\": 1,\n\"zones\": [{]}");
        ui.answerMessage("OK");
        QVERIFY(!ui.editor().files.open(ui.file(name)));
        QVERIFY2(ui.lastMessage().contains(name + ": line 3"), qPrintable(ui.lastMessage()));
        QCOMPARE(ui.level().zones.size(), 1U);
    }

    void realLevelsAreFixedWithOneAction_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("concave");
        QTest::newRow("quilly") << "quillys-adventure-map1.zones" << 6;
        QTest::newRow("uracer") << "uracer-atari-tribute.zones" << 2;
    }

    void realLevelsAreFixedWithOneAction() {
        QFETCH(QString, name);
        QFETCH(int, concave);
        const QString path = pathToQt(sharedDir()) + "/levels/converted/" + name;
        if (!QFile::exists(path)) {
            QSKIP("The shared levels are absent.");
        }
        EditorDriver ui;
        QVERIFY(ui.editor().files.open(path));
        QCOMPARE(ui.problemCodes().count("concave"), concave);
        ui.run("splitAllConcave");
        QCOMPARE(ui.problemCodes().count("concave"), 0);
        QCOMPARE(ui.undoSteps(), 1);

        ui.chooseFile(ui.file("out.json"));
        ui.key("Ctrl+E");
        const Level game = readZonesFile(pathFromQt(ui.file("out.json")));
        const LevelIndex index(game);
        for (const Vec2 point : scatterPoints(index.extent(), 5000, 1)) {
            QCOMPARE(idsAt(index, point), idsAt(ui.document().index(), point));
        }
    }
};

ZONESMITH_SUITE(JourneyTest)

} // namespace zonesmith::test

#include "journey_test.moc"
