#pragma once

#include "document.h"

#include <QTableView>
#include <QTest>

namespace zonesmith::test {

/// A panel at a dock's width, shown and with the keyboard.
template <class Panel> struct Docked {
    explicit Docked(Level level) : document(std::move(level)), panel(document) {
        panel.resize(300, 700);
        panel.show();
        panel.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
    }

    /// The control with this accessible name. Throws when there is none.
    template <class Widget = QWidget> Widget& control(const QString& name) {
        QCoreApplication::processEvents();
        for (Widget* widget : panel.template findChildren<Widget*>()) {
            if (widget->accessibleName() == name) {
                return *widget;
            }
        }
        throw std::runtime_error("No control is named " + name.toStdString());
    }

    Document document;
    Panel panel;
};

inline void typeOver(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
}

inline void enterInto(QWidget& field, const QString& text) {
    QVERIFY(field.isVisible());
    typeOver(field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

inline void clickCell(QTableView& table, int row, int column, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                      table.visualRect(table.model()->index(row, column)).center());
}

inline QVariant cellData(const QTableView& table, int row, int column, int role = Qt::DisplayRole) {
    return table.model()->index(row, column).data(role);
}

/// A triangle, a rectangle, a circle, a polygon whose vertex 3 is reflex, and a split one with a hole.
inline Level levelOfEveryShape() {
    Level level;
    level.zones.append(
        {.id = "gate", .name = "Gate", .layer = "Doors", .shape = Shape::triangle({0, 0}, {40, 0}, {0, 30})});
    level.zones.append({.id = "door", .layer = "Doors", .priority = 2, .shape = Shape::rect({{100.1, 0}, {100.3, 4}})});
    level.zones.append({.id = "well", .name = "Well", .shape = Shape::circle({200, 5}, 3)});
    level.zones.append({.id = "hall", .shape = Shape::polygon({{300, 0}, {360, 0}, {360, 60}, {330, 20}, {300, 60}})});
    level.zones.append({.id = "yard",
                        .shape = Shape::polygon({{400, 0}, {460, 0}, {460, 60}, {400, 60}},
                                                {{{420, 20}, {440, 20}, {440, 40}}}, true)});
    level.probes.append({.id = "spawn", .at = {1, 1}, .inside = {"gate"}, .outside = {"well"}});
    return level;
}

} // namespace zonesmith::test
