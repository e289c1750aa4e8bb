#include "editor_driver.h"
#include "layer_actions.h"
#include "linked_level.h"
#include "verdicts.h"

#include <QCheckBox>
#include <QDialog>
#include <QSignalSpy>

namespace zonesmith::test {

class EditorReferencesTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static constexpr Vec2 inHall{60, 130};
    static constexpr Vec2 inNook{240, 130};
    static constexpr Vec2 inDoor{40, 270};

    static const Zone& zoneCalled(EditorDriver& ui, const std::string& id) {
        return ui.level().zones[ui.level().zones.find(id).value()];
    }

    static bool routeHolds(EditorDriver& ui) {
        ui.document().finishChecks();
        return statusOf(ui.document(), ui.level().settings.rules.routes.at(0)).state == CheckStatus::State::Holds;
    }

private Q_SLOTS:
    void cutAndPasteLoseNothing() {
        const Level original = linkedLevel();
        EditorDriver ui(original);
        ui.key("Ctrl+A");
        ui.key("Ctrl+X");
        QVERIFY(ui.level().zones.empty() && ui.level().probes.empty());
        ui.key("Ctrl+Shift+V");
        original.zones.forEach([&](Slot, const Zone& zone) { QCOMPARE(zoneCalled(ui, zone.id), zone); });
        QCOMPARE(ui.level().probes[2], original.probes[0]);
        QCOMPARE(ui.level().settings, original.settings);
        QCOMPARE(ui.problemCodes(), QStringList{});
    }

    void aCutZoneComesBackAfterSavingAndReopening() {
        EditorDriver ui(linkedLevel());
        ui.click(inHall);
        ui.key("Ctrl+X");
        ui.chooseFile(ui.file("town.zones"));
        ui.key("Ctrl+S");
        ui.key("Ctrl+W");
        ui.chooseFile(ui.file("town.zones"));
        ui.key("Ctrl+O");
        QVERIFY(ui.problemCodes().contains("probe-unknown-zone"));
        ui.key("Ctrl+Shift+V");
        QCOMPARE(zoneCalled(ui, "hall"), linkedLevel().zones[0]);
        QCOMPARE(ui.problemCodes(), QStringList{});
    }

    void pastingAfterAnUndoneCutMakesACopy() {
        EditorDriver ui(linkedLevel());
        ui.click(inHall);
        ui.key("Ctrl+X");
        ui.key("Ctrl+Z");
        ui.key("Ctrl+Shift+V");
        QCOMPARE(ui.level().zones.count("hall"), 1U);
        QCOMPARE(ui.level().zones[ui.document().selection().zones.at(0)].name, "Hall 2");
    }

    void aDuplicateKeepsItsReferences() {
        EditorDriver ui(linkedLevel());
        ui.click(inDoor);
        ui.key("Ctrl+D");
        QCOMPARE(ui.level().zones[7].properties, ui.level().zones[2].properties);
        QCOMPARE(ui.problemCodes(), QStringList{});
    }

    void anotherLevelWithTheSameIdsTakesNoReference() {
        {
            EditorDriver source(linkedLevel());
            source.click(inDoor);
            source.click(inHall, Qt::ShiftModifier);
            source.key("Ctrl+C");
        }
        EditorDriver ui(linkedLevel());
        ui.click(inHall);
        ui.key("Del");
        const QSignalSpy notices(&ui.document(), &Document::notice);
        ui.key("Ctrl+Shift+V");
        QCOMPARE(notices.at(0).at(0).toString(), "References to what stayed in the other level were cleared: 3.");
        QCOMPARE(ui.level().zones[8].properties.find("to")->text(), "");
        QCOMPARE(ui.problemCodes(), QStringList{"walk-failed"});
    }

    void deleteCountsWhatIsLeftAndDropped() {
        EditorDriver ui(linkedLevel());
        ui.click(inNook);
        const QSignalSpy notices(&ui.document(), &Document::notice);
        ui.key("Del");
        QCOMPARE(notices.at(0).at(0).toString(),
                 "References left to what was deleted: 5. See Problems. References dropped as no longer needed: 2.");
        QCOMPARE(ui.problemCodes(), (QStringList{"probe-failed", "broken-reference", "walk-failed", "no-route"}));
        ui.key("Ctrl+Z");
        QCOMPARE(ui.level().settings, linkedLevel().settings);
    }

    void aUnionLeavesNoProblem() {
        EditorDriver ui(linkedLevel());
        ui.click(inHall);
        ui.click(inNook, Qt::ShiftModifier);
        ui.run("union");
        QCOMPARE(ui.level().probes[0].inside, Names{"hall"});
        QCOMPARE(ui.problemCodes(), QStringList{});
    }

    void aRouteWithoutItsWallsIsNotConfirmed() {
        Level level = linkedLevel();
        level.settings.rules.routes[0].mustCross.clear();
        EditorDriver ui(level);
        QVERIFY(routeHolds(ui));
        ui.answerMessage("Move to");
        LayerActions(ui.document()).remove("Walls", &ui.window());
        QCOMPARE(ui.problemCodes(), QStringList(2, "broken-reference"));
        QVERIFY(!routeHolds(ui));

        ui.key("Ctrl+Z");
        ui.document().select({.zones = {3, 4, 5, 6}});
        ui.key("Del");
        QCOMPARE(ui.problemCodes(), QStringList(3, "empty-layer"));
        QVERIFY(!routeHolds(ui));
    }

    void theRulesDialogShowsBothCoversOfMergedLayers() {
        Level level = linkedLevel();
        level.settings.rules.layers[0].mustCover = "door";
        level.settings.rules.layers[1].mustCover = "hall";
        EditorDriver ui(level);
        LayerActions(ui.document()).rename("Walls", "Rooms");
        ui.onDialog([](QDialog& dialog) {
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
                if (box->text() == "Also “Hall”") {
                    QTest::keyClick(box, Qt::Key_Space);
                }
            }
            QVERIFY(clickButton(dialog, "OK"));
        });
        ui.run("editRules");
        QCOMPARE(ui.level().settings.rules.layers, (std::vector<LayerRule>{{"Rooms", true, true, "door"}}));
    }
};

ZONESMITH_SUITE(EditorReferencesTest)

} // namespace zonesmith::test

#include "references_test.moc"
