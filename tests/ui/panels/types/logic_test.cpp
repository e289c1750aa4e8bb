#include "blend_layer.h"
#include "editor_driver.h"
#include "logic_level.h"
#include "panel_input.h"
#include "shown_text.h"
#include "stage.h"
#include "suites.h"
#include "walk_player.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QDialog>
#include <QLineEdit>

namespace zonesmith::test {

class LogicTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> driver_;

    static QWidget* shown(QWidget& within, const QString& name) {
        QTest::qWait(1);
        const QList<QWidget*> all = within.findChildren<QWidget*>();
        const auto found =
            std::ranges::find_if(all, [&](QWidget* one) { return one->accessibleName() == name && one->isVisible(); });
        return found == all.end() ? nullptr : *found;
    }
    static QWidget& control(QWidget& within, const QString& name) {
        if (QWidget* found = shown(within, name)) {
            return *found;
        }
        throw std::runtime_error("No control is named " + name.toStdString());
    }
    QWidget& control(const QString& name) { return control(driver_->window(), name); }
    void enter(const QString& name, const QString& text) { enterInto(control(name), text); }
    void click(const QString& name) { QTest::mouseClick(&control(name), Qt::LeftButton, {}, {8, 8}); }
    void select(std::vector<Slot> zones) { driver_->document().select({.zones = std::move(zones)}); }
    std::string ownLogic(Slot zone) { return toJson(driver_->level().zones[zone].logic); }

    QString logged() {
        const QAbstractItemModel& model = *dynamic_cast<QAbstractItemView&>(control("Events")).model();
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row) {
            lines << model.index(row, 1).data().toString();
        }
        return lines.join(", ");
    }

private Q_SLOTS:
    /// The key, the gate, and a plain zone.
    void init() {
        Level level = keyAndGateLevel();
        level.zones.append(stripWithLogic("plain", 500, "{}"));
        driver_ = std::make_unique<EditorDriver>(level);
    }
    void cleanup() { driver_.reset(); }

    void theSectionIsFoldedUntilItIsUsed() {
        select({2});
        QVERIFY(!shown(driver_->window(), "Requires"));
        click("Add logic: flags, once or a delay");
        QCOMPARE(driver_->undoSteps(), 0);
        enter("Requires", "x,, y , x");
        click("Fires only once");
        enter("Delay in seconds", "0,5");
        QCOMPARE(ownLogic(2), R"({"requires": ["x", "y"], "once": true, "delay": 0.5})");
        enter("Requires", "");
        click("Fires only once");
        enter("Delay in seconds", "0");
        QCOMPARE(ownLogic(2), "{}");
        QVERIFY(shown(driver_->window(), "Requires"));
        select({0});
        QCOMPARE(control("Sets").property("text"), "red");
        select({2});
        QVERIFY(!shown(driver_->window(), "Requires"));
    }

    void severalZonesShowMixedAndChangeTogether() {
        select({0, 1});
        QCOMPARE(control("Sets").property("placeholderText"), "Mixed");
        enter("Cooldown in seconds", "2");
        QCOMPARE(ownLogic(1), R"({"unless": ["red"], "cooldown": 2})");
        QCOMPARE(driver_->undoSteps(), 1);
    }

    void theLastFlagOfAListIsCompleted() {
        select({1});
        auto& field = dynamic_cast<QLineEdit&>(control("Clears"));
        typeOver(field, "x,r");
        QAbstractItemView* popup = field.completer()->popup();
        QVERIFY(popup->isVisible());
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        QTRY_COMPARE(ownLogic(1), R"({"unless": ["red"], "clears": ["x", "red"]})");
    }

    void aTypesLogicShowsAndCanBeOverridden() {
        select({2});
        enter("Type", "key");
        QCOMPARE(control("Sets").property("text"), "{flag}");
        QCOMPARE(shownText(driver_->window(), "logicNote"), "Sets: key. From the type “key”: sets, once.");
        enter("Sets", "");
        click("Fires only once");
        QCOMPARE(ownLogic(2), R"({"sets": [], "once": false})");
        click("Sets: as the type says");
        QCOMPARE(ownLogic(2), R"({"once": false})");
    }

    void theTypesDialogEditsDefaults() {
        select({2});
        enter("Type", "gate");
        driver_->onDialog([](QDialog& dialog) {
            typeOver(control(dialog, "Name of field 1"), "lock");
            typeOver(control(dialog, "Cooldown in seconds"), "3");
            dialog.accept();
        });
        driver_->run("editTypes");
        QCOMPARE(toJson(driver_->level().settings.types.at(0).logic), R"({"unless": ["{lock}"], "cooldown": 3})");
    }

    void aWalkLogsAndExpectsFirings() {
        WalkPlayer& player = driver_->document().walkPlayer();
        player.choose(0);
        enter("Width of the body's box, in pixels", "12");
        enter("Height of the body's box, in pixels", "32");
        QCOMPARE(logged(), "Enter key, Fire key; sets red, Exit key, Enter gate, Exit gate");
        QCOMPARE(player.firings().at(0).along, 94);
        QVERIFY(clickButton(driver_->window(), "Expect These Events"));
        QVERIFY(!player.firstWrongFiring());

        enter("Flags at the start", "red");
        QVERIFY(player.firstWrongFiring() == 0U);
        driver_->document().finishChecks();
        QCOMPARE(driver_->problemCodes(), QStringList{"walk-failed"});
    }

    void aBlendDistanceIsABandOutsideTheSelectedZone() {
        select({2});
        enter("Type", "audio");
        BlendLayer layer(driver_->document());
        QVERIFY(!hasInk(pictureOf(layer), {480, 50}, 2));
        enter("blendDistance", "30");
        const QImage picture = pictureOf(layer);
        QVERIFY(hasInk(picture, {474, 50}, 2) && hasInk(picture, {505, 126}, 2));
        QVERIFY(!hasInk(picture, {466, 50}, 2) && !hasInk(picture, {505, 50}, 2));
        select({});
        QVERIFY(!hasInk(pictureOf(layer), {480, 50}, 2));
    }
};

ZONESMITH_SUITE(LogicTest)

} // namespace zonesmith::test

#include "logic_test.moc"
