#include "editor_driver.h"
#include "example_game.h"
#include "game_search_panel.h"
#include "panel_input.h"
#include "project_files.h"
#include "rename_dialog.h"
#include "saved_file.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QUndoStack>

namespace zonesmith::test {

class RefactoringTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ExampleGame> game_;
    std::unique_ptr<EditorDriver> driver_;

    template <class Widget = QWidget> static Widget& control(QWidget& within, const QString& name) {
        for (Widget* widget : within.findChildren<Widget*>()) {
            if (widget->accessibleName() == name) {
                return *widget;
            }
        }
        throw std::runtime_error("No control is named " + name.toStdString());
    }

    ProjectSession& session() { return driver_->editor().project; }
    Document& open(const std::string& level) {
        return *openProjectLevel(driver_->editor(), session().project().findLevel(level).value());
    }

    const Zone& zone(const std::string& level, const std::string& name) {
        const Level& opened = open(level).level();
        return opened.zones[opened.zones.find(game_->item(level, name).id).value()];
    }

    void select(const std::string& level, const std::string& name) {
        open(level).goTo(*ExampleGame::spotOf(session().game(), level, name).item);
    }

    void drawIn(const std::string& level) {
        open(level);
        driver_->key("R");
        driver_->drag({100, 100}, {140, 130});
        QVERIFY(driver_->document().isModified());
    }

    QTableView& results() {
        driver_->window().findChild<GameSearchPanel*>()->finish();
        return control<QTableView>(driver_->window(), "Found in all levels");
    }

    void pick(const QString& text) {
        driver_->onDialog([text](QDialog& picker) { enterInto(*picker.findChild<QLineEdit*>(), text); });
    }

    /// `look` may cancel the dialog. If it does not, Rename is pressed.
    void onPreview(const QString& name, const std::function<void(RenameDialog&)>& look = {}) {
        driver_->onDialog([this, name, look](QDialog& dialog) {
            auto& preview = dynamic_cast<RenameDialog&>(dialog);
            if (!name.isEmpty()) {
                typeOver(control(preview, "New name"), name);
            }
            preview.finishPreview();
            if (look) {
                look(preview);
            }
            if (preview.isVisible()) {
                QTest::keyClick(&preview, Qt::Key_Return);
            }
            outcome_ = control<QLabel>(preview, "Outcome").text();
        });
    }

    void rename(const QString& what, const QString& name, const std::function<void(RenameDialog&)>& look = {}) {
        pick(what);
        onPreview(name, look);
        driver_->run("renameInAllLevels");
    }

    /// In the types dialog, renames the type "damage" and its field, and makes that required.
    void reviseDamage(const std::function<void(RenameDialog&)>& look = {}) {
        driver_->onDialog([this, look](QDialog& dialog) {
            auto& list = control<QListWidget>(dialog, "Types");
            list.setCurrentItem(list.findItems("damage", Qt::MatchStartsWith).value(0));
            typeOver(control(dialog, "Type name"), "hazard");
            typeOver(control(dialog, "Name of field 1"), "hearts");
            QCoreApplication::processEvents();
            QVERIFY(clickButton(dialog, "Required"));
            onPreview({}, look);
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver_->run("editTypes");
    }

    QString outcome_;

private Q_SLOTS:
    void init() {
        game_ = std::make_unique<ExampleGame>();
        driver_ = std::make_unique<EditorDriver>();
        QVERIFY(openProject(driver_->editor(), pathToQt(game_->projectFile())));
        QVERIFY(session().awaitReport());
    }
    void cleanup() { driver_.reset(); }

    void theExampleOpensAsACopyThatKeepsItsEdits() {
        driver_->run("example.beacon");
        QVERIFY(session().awaitReport());
        QCOMPARE(driver_->document().displayName(), "village.zones");
        QVERIFY(!session().path().startsWith(QFileInfo(QCoreApplication::applicationDirPath()).path()));
        QCOMPARE(session().report().links.size(), 6U);
        QVERIFY(session().report().problems().empty());
        rename("cave", "grotto");
        driver_->run("closeProject");
        driver_->run("example.beacon");
        QVERIFY(session().project().findLevel("grotto"));
    }

    void aSearchLeadsIntoOtherLevelsAndFollowsEdits() {
        open("village");
        driver_->key("Ctrl+Shift+F");
        QTest::keyClicks(QApplication::focusWidget(), "type:damage");
        QCOMPARE(results().model()->rowCount(), 2);
        QCOMPARE(cellData(results(), 1, 3), "amount=1");
        clickCell(results(), 1, 1);
        QCOMPARE(driver_->document().displayName(), "cave.zones");
        QCOMPARE(driver_->level().zones[driver_->document().selection().zones.at(0)].name, "South spikes");
        driver_->run("delete");
        QVERIFY(session().awaitReport());
        QCOMPARE(results().model()->rowCount(), 1);
    }

    void thePaletteTakesTheFilter() {
        open("village");
        pick("sets=brass_key");
        driver_->run("palette");
        QCOMPARE(cellData(results(), 0, 1), "Brass key");
    }

    void referencesToTheSelectionLeadToItsDoor() {
        select("cave", "From the village");
        pick("");
        driver_->key("Shift+F12");
        QCOMPARE(results().model()->rowCount(), 1);
        QTest::keyClick(&results(), Qt::Key_Return);
        QCOMPARE(driver_->level().zones[driver_->document().selection().zones.at(0)].name, "Cave mouth");
    }

    void aRenameReachesClosedLevelsAndKeepsUnsavedEdits() {
        const std::size_t zones = open("cave").level().zones.size();
        drawIn("cave");
        rename("door", "exit", [](RenameDialog& preview) {
            QVERIFY(control<QLabel>(preview, "Outcome").text().contains("cave.zones"));
            QVERIFY(clickButton(preview, "Copy"));
        });
        QVERIFY(QGuiApplication::clipboard()->text().contains("cave.tmx\t1\tClass\tdoor\texit\n"));
        QCOMPARE(game_->item("lighthouse", "Stairs").type, "exit");
        QCOMPARE(zone("cave", "Way out").type, "exit");
        QVERIFY(driver_->level().settings.findType("exit") && !driver_->level().settings.findType("door"));
        QVERIFY(!driver_->document().isModified() && !driver_->document().savedFile().isChanged());
        QCOMPARE(game_->read().levels[*session().levelOf(driver_->document())].level->zones.size(), zones + 1);
        QVERIFY(session().awaitReport());
        QCOMPARE(session().report().links.size(), 6U);

        driver_->run("undo");
        driver_->run("undo");
        QCOMPARE(driver_->level().zones.size(), zones);
        QVERIFY(driver_->level().settings.findType("exit"));
    }

    void aPlaceThatIsNotSavedYetCanBeRenamed() {
        drawIn("lighthouse");
        const Slot drawn = driver_->document().selection().zones.at(0);
        rename("", "Hearth");
        QCOMPARE(driver_->level().zones[drawn].name, "Hearth");
        QCOMPARE(game_->item("lighthouse", "Hearth").id, driver_->level().zones[drawn].id);
    }

    void anOpenLevelTakesItsNewNameForExports() {
        open("cave");
        rename("cave", "grotto");
        QCOMPARE(driver_->level().settings.exports.at(0).path.filename().string(), "grotto.json");
        QVERIFY(!driver_->document().isModified());
    }

    void aTakenNameOrCancelChangesNothing() {
        drawIn("cave");
        const auto before = game_->contents();
        rename("cave", "village");
        QCOMPARE(outcome_, R"(There is a level "village" already.)");
        rename("door", "exit", [](RenameDialog& preview) { preview.reject(); });
        reviseDamage([](RenameDialog& preview) { preview.reject(); });
        QVERIFY(game_->contents() == before);
        QCOMPARE(driver_->undoSteps(), 1);
    }

    void whatChangesOnDiskDuringThePreviewIsKept() {
        rename("door", "exit", [this](RenameDialog&) { game_->replace("beacon-zones/cave.zones", "drips", "echoes"); });
        QCOMPARE(game_->item("cave", "Way out").type, "exit");
        QCOMPARE(game_->item("cave", "Pool").properties.find("track")->text(), "echoes");
    }

    void anEditedTabWhoseFileHasChangedStopsIt() {
        drawIn("cave");
        rename("door", "exit", [this](RenameDialog&) { game_->replace("beacon-zones/cave.zones", "drips", "echoes"); });
        QVERIFY2(outcome_.contains("cave.zones has changed on disk"), qPrintable(outcome_));
        QCOMPARE(game_->item("village", "East road").type, "door");
    }

    void theTypesDialogRenamesThroughThePreview() {
        open("village");
        reviseDamage();
        const Zone spikes = game_->item("cave", "North spikes");
        QCOMPARE(spikes.type, "hazard");
        QVERIFY(spikes.properties.find("hearts"));
        QVERIFY(driver_->level().settings.findType("hazard")->fields.at(0).required);
        driver_->run("undo");
        QVERIFY(!driver_->level().settings.findType("hazard")->fields.at(0).required);
        driver_->run("redo");

        // The edit of the types is not saved yet, and the next rename must not drop it.
        rename("hazard", "harm");
        const Game saved = game_->read();
        QVERIFY(saved.levels[0].level->settings.findType("harm")->fields.at(0).required);
        QVERIFY(!driver_->document().isModified());
        QVERIFY(session().awaitReport());
        QVERIFY(session().report().problems().empty());
    }

    void aNameTypedInTheInspectorTakesTheLevelsOwnDoorsAlong() {
        Document& cave = open("cave");
        cave.edit("Draw", [](Edit& edit) {
            edit.zones.add({.id = "pad", .shape = Shape::circle({100, 90}, 9), .door = Door{.place = "Pool"}});
        });
        select("cave", "Pool");
        QTRY_VERIFY(control(driver_->window(), "Name").isVisible());
        enterInto(control(driver_->window(), "Name"), "Pond");
        QCOMPARE(cave.level().zones[*cave.level().zones.find("pad")].door->place, "Pond");
    }
};

ZONESMITH_SUITE(RefactoringTest)

} // namespace zonesmith::test

#include "refactoring_test.moc"
