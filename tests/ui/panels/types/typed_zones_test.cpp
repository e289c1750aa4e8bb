#include "editor_driver.h"
#include "panel_input.h"
#include "zone_color.h"
#include "zonesmith/model/level_file.h"

#include <QDialog>
#include <QLineEdit>
#include <QUndoStack>

namespace zonesmith::test {

class TypedZonesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> driver_;

    static QWidget& control(QWidget& within, const QString& name) {
        QTest::qWait(1);
        for (QWidget* widget : within.findChildren<QWidget*>()) {
            if (widget->accessibleName() == name && widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("No control is named " + name.toStdString());
    }
    QWidget& inspector(const QString& name) { return control(driver_->window(), name); }
    void enter(const QString& name, const QString& text) { enterInto(inspector(name), text); }
    void click(const QString& name) { QTest::mouseClick(&inspector(name), Qt::LeftButton); }
    std::string properties(Slot zone) { return toJson(driver_->level().zones[zone].properties); }
    void select(std::vector<Slot> zones) { driver_->document().select({.zones = std::move(zones)}); }

private Q_SLOTS:
    void init() { driver_ = std::make_unique<EditorDriver>(levelOfEveryShape()); }
    void cleanup() { driver_.reset(); }

    void fieldsShowDefaultsAndMixedValues() {
        select({0, 1});
        enter("Type", "hazard");
        QCOMPARE(colorOf(driver_->level(), driver_->level().zones[0]).name(), "#f48fd0");
        QCOMPARE(inspector("damage").property("text"), "1");
        select({0});
        enter("damage", "2,5");
        enter("intervalSeconds", "2,5");
        QCOMPARE(properties(0), R"({"intervalSeconds": 2.5})");
        select({0, 1});
        QCOMPARE(inspector("intervalSeconds").property("placeholderText"), "Mixed");
        click("Reset intervalSeconds");
        QCOMPARE(properties(0), "{}");
        QCOMPARE(driver_->undoSteps(), 3);
    }

    void aReferenceIsChosenByName() {
        select({0});
        enter("Type", "trigger");
        enter("target", "Well");
        QCOMPARE(properties(0), R"({"target": "well"})");
        inspector("target").actions().front()->trigger();
        QVERIFY(chooseFromMenu("Go to It"));
        QCOMPARE(driver_->document().selection().zones, std::vector<Slot>{2});
    }

    void aReferenceIsPickedOnTheCanvasOrSearchedAmongNamesakes() {
        driver_->document().edit("Add", [](Edit& edit) {
            for (const double x : {50.0, 150.0}) {
                edit.zones.add({.name = "Maggot", .shape = Shape::circle({x, 200}, 20)});
            }
        });
        select({0});
        enter("Type", "trigger");
        inspector("target").actions().front()->trigger();
        QVERIFY(chooseFromMenu("Pick"));
        driver_->click({300, 300});
        driver_->click({150, 200});
        QCOMPARE(driver_->level().zones[0].properties.find("target")->text(), driver_->level().zones[6].id);
        QCOMPARE(inspector("target").property("text"), "Maggot at 150, 200");

        driver_->onDialog([](QDialog& dialog) { enterInto(*dialog.focusWidget(), "maggot at 50,"); });
        inspector("target").actions().front()->trigger();
        QVERIFY(chooseFromMenu("Search"));
        QCOMPARE(driver_->level().zones[0].properties.find("target")->text(), driver_->level().zones[5].id);
    }

    void propertiesAndTagsGoOnEverySelectedZone() {
        select({0, 1});
        click("Add Property");
        enter("Name of property", "gold");
        enter("gold", "12");
        QCOMPARE(properties(1), R"({"gold": "12"})");
        inspector("Kind of gold").findChild<QMenu*>()->actions()[1]->trigger();
        QCOMPARE(properties(1), R"({"gold": 12})");
        click("Remove gold");
        QCOMPARE(properties(0), "{}");
        enter("Add Tag", "wet, dark");
        click("Remove Tag wet");
        QCOMPARE(driver_->level().zones[1].tags, std::vector<std::string>{"dark"});
    }

    void theDialogCarriesValuesAlongInOneStep() {
        select({0});
        enter("Type", "hazard");
        enter("damage", "7");
        driver_->onDialog([](QDialog& dialog) {
            typeOver(control(dialog, "Type name"), "lava");
            typeOver(control(dialog, "Name of field 1"), "heat");
            QTest::mouseClick(&control(dialog, "Delete field 2"), Qt::LeftButton);
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver_->run("editTypes");
        QCOMPARE(driver_->level().zones[0].type, "lava");
        QCOMPARE(properties(0), R"({"heat": 7, "intervalSeconds": 1})");
        driver_->document().undoStack().undo();
        QCOMPARE(properties(0), R"({"damage": 7})");
    }

    void sharedTypesAreSavedOnlyWhenEdited() {
        const auto file = pathFromQt(driver_->file("game.zonetypes"));
        Document& document = driver_->document();
        document.edit("Link", [&](Edit& edit) { edit.settings().sharedTypes = SharedTypes{file}; });
        driver_->onDialog([](QDialog& dialog) {
            QVERIFY(clickButton(dialog, "New Type"));
            typeOver(control(dialog, "Type name"), "door");
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver_->run("editTypes");
        document.saveAs(driver_->file("a.zones"));
        const Settings saved = readLevelFile(pathFromQt(document.path())).settings;
        QVERIFY(saved.types.empty() && saved.findType("door"));
        writeFileAtomically(file, "edited elsewhere");
        document.saveAs(document.path());
        QCOMPARE(readFile(file), "edited elsewhere");
    }
};

ZONESMITH_SUITE(TypedZonesTest)

} // namespace zonesmith::test

#include "typed_zones_test.moc"
