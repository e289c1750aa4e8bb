#include "convention_form.h"
#include "door_game.h"
#include "panel_input.h"
#include "suites.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace zonesmith::test {

class ConventionsTest : public QObject {
    Q_OBJECT

    static QString countsIn(QDialog& dialog) { return dialog.findChild<QLabel*>("conventionCounts")->text(); }
    static void type(QWidget& within, const QString& field, const QString& text) {
        typeOver(visibleControl(within, field), text);
    }
    static void add(QDialog& dialog, const QString& starter) {
        for (QAction* action : dialog.findChildren<QAction*>()) {
            if (action->text() == starter) {
                action->trigger();
            }
        }
    }

private Q_SLOTS:
    void countsFollowTheTypingAndCancelSavesNothing() {
        DoorGame ui;
        const std::string before = readFile(ui.projectFile());
        ui.onDialog([](QDialog& dialog) {
            QTRY_COMPARE(countsIn(dialog), "3 doors, 1 broken");
            const auto& examples = visibleControl<QTreeWidget>(dialog, "Doors that it reads");
            QCOMPARE(examples.topLevelItem(0)->text(1), "hatch");
            type(dialog, "Place in", "(its name)");
            QCOMPARE(countsIn(dialog), "Counting…");
            QTest::keyClick(&visibleControl(dialog, "Place in"), Qt::Key_Return);
            QTRY_COMPARE(countsIn(dialog), "3 doors, 3 broken");
            QVERIFY(clickButton(dialog, "Remove"));
            QTRY_COMPARE(countsIn(dialog), "0 doors, 0 broken");
            QVERIFY(clickButton(dialog, "Guess Again"));
            QTRY_COMPARE(countsIn(dialog), "3 doors, 1 broken");
        });
        ui.run("doorConventions");
        QCOMPARE(readFile(ui.projectFile()), before);
    }

    void aDeclaredSceneMendsItsDoor() {
        DoorGame ui;
        ui.onDialog([](QDialog& dialog) {
            auto* tabs = dialog.findChild<QTabWidget*>();
            QTRY_COMPARE(tabs->tabText(1), "Scenes in Code (1 unknown)");
            tabs->setCurrentIndex(1);
            auto& scenes = visibleControl<QListWidget>(dialog, "Scenes in code");
            QCOMPARE(scenes.item(0)->text(), "Shop (1 door)");
            scenes.setCurrentRow(0);
            QTest::keyClick(&scenes, Qt::Key_Space);
            QTRY_COMPARE(countsIn(dialog), "3 doors, 0 broken, 1 to scenes in code");
            visibleControl<QCheckBox>(dialog, "Link neighbours").click();
            QVERIFY(clickButton(dialog, "OK"));
        });
        QVERIFY(clickButton(ui.window(), "Door Conventions"));
        const DoorConventions saved = readProjectFile(ui.projectFile()).doors;
        QCOMPARE(saved.scenes, std::vector<std::string>{"Shop"});
        QVERIFY(saved.linksNeighbours);
        ui.settle();
        QVERIFY(shownText(ui.window(), "worldCounts").endsWith("no door broken"));
    }

    void theFirstConventionThatAppliesDecides() {
        DoorGame ui;
        ui.onDialog([](QDialog& dialog) {
            const auto& list = visibleControl<QTreeWidget>(dialog, "Conventions");
            add(dialog, "A Map, at the Door That Leads Back");
            type(dialog, "Name", "gate");
            QTRY_COMPARE(list.topLevelItem(1)->text(1), "0");
            QVERIFY(clickButton(dialog, "Move Up"));
            QTRY_COMPARE(list.topLevelItem(0)->text(1), "1");
            QCOMPARE(list.topLevelItem(1)->text(1), "2");
            QVERIFY(clickButton(dialog, "OK"));
        });
        ui.run("doorConventions");
        ui.open("town");
        ui.click({312, 104});
        ui.key("D");
        QCOMPARE(selectedLabel(ui), "exit");
    }

    void theFormSetsEveryKeyAndKeepsTheRest() {
        ConventionForm form(gameOfOneLevel(std::make_shared<const Level>(), "level"));
        DoorConvention wanted;
        wanted.unknown.set("later", true);
        form.setConvention(wanted);
        form.show();
        const auto enter = [&](const QString& field, const std::string& text) {
            type(form, field, toQt(text));
            return text;
        };
        const auto choose = [&](const QString& field, int index) {
            visibleControl<QComboBox>(form, field).setCurrentIndex(index);
        };
        const auto tick = [&](const QString& field) {
            visibleControl<QCheckBox>(form, field).click();
            return true;
        };
        wanted.match.type = enter("Class", "Warp*");
        enter("Name", "(none)");
        wanted.match.name = "";
        wanted.match.layer = enter("Layer", "doors");
        wanted.match.property = enter("Property", "kind");
        wanted.match.value = enter("Value", "stairs");
        wanted.skipsEmpty = tick("Skip empty destinations");
        wanted.level = enter("Level in", "act*");
        wanted.pattern = enter("Pattern", "go {level} {place}");
        wanted.levelName = enter("Level is called", "map_{}");
        wanted.isLoose = tick("Match names loosely");
        choose("Found by", static_cast<int>(LevelBy::Property));
        wanted.levelKey = enter("Map property", "slug");
        choose("Found by", static_cast<int>(LevelBy::Number));
        wanted.levelBy = LevelBy::Number;
        QTest::keyClick(&visibleControl(form, "Counted from"), Qt::Key_Up);
        wanted.firstNumber = 1;
        enter("Place in", "(the name of the level left)");
        wanted.place = sources::origin;
        wanted.placeKey = enter("Place known by", "state");
        wanted.placeName = enter("Place is called", "from_{}");
        wanted.x = enter("X in", "column");
        wanted.y = enter("Y in", "row");
        choose("Units", 1);
        wanted.units = DoorUnits::Tiles;
        wanted.isYUp = tick("Y counts from the bottom");
        QVERIFY(form.convention() == wanted);
        form.setConvention({});
        QVERIFY(form.convention() == DoorConvention());
        form.setConvention(wanted);
        QVERIFY(form.convention() == wanted);
        QCOMPARE(visibleControl<QComboBox>(form, "Name").currentText(), "(none)");
    }
};

ZONESMITH_SUITE(ConventionsTest)

} // namespace zonesmith::test

#include "conventions_test.moc"
