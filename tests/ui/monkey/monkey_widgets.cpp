#include "monkey.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QProgressBar>
#include <QSlider>
#include <QTabBar>
#include <QtTest/qtest_widgets.h>

namespace zonesmith::test {
namespace {

template <class... Kinds> bool isOneOf(QWidget* widget) { return (qobject_cast<Kinds*>(widget) || ...); }

} // namespace

void Monkey::pokeWithin(QWidget& parent) {
    QList<QWidget*> controls = parent.findChildren<QWidget*>();
    controls.removeIf([&](QWidget* widget) {
        // One click in the history could undo the whole run.
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != parent.window() ||
               isOneOf<QHeaderView>(widget) || widget->inherits("QUndoView") ||
               !isOneOf<QAbstractButton, QLineEdit, QComboBox, QAbstractItemView, QSlider, QTabBar>(widget);
    });
    if (controls.isEmpty()) {
        return;
    }
    QWidget* control = oneOf(controls);
    control->setFocus();
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        button->click();
    } else if (auto* view = qobject_cast<QAbstractItemView*>(control)) {
        pokeRows(*view);
    } else if (isOneOf<QLineEdit>(control)) {
        typeInto(isOneOf<QAbstractSpinBox>(control->parentWidget()) ? *control->parentWidget() : *control);
    } else {
        QTest::keyClick(control, oneOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}));
    }
}

void Monkey::pokeRows(QAbstractItemView& view) {
    const QPointer<QAbstractItemView> alive = &view;
    const int rows = view.model()->rowCount();
    const QRect row = view.visualRect(view.model()->index(rows == 0 || oneIn(3) ? 0 : below(rows), 0));
    const QPoint at(1 + below(std::max(1, view.viewport()->width() - 1)), row.center().y());
    if (!view.viewport()->rect().contains(at)) {
        return;
    }
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers(), at);
    if (!alive) {
        return;
    }
    if (oneIn(4)) {
        openMenu(*view.viewport(), at);
        return;
    }
    QTest::keyClick(&view, oneOf(std::array{Qt::Key_F2, Qt::Key_F2, Qt::Key_F2, Qt::Key_Delete, Qt::Key_Space,
                                            Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return}));
    if (QWidget* editor = QApplication::focusWidget(); alive && editor && view.viewport()->isAncestorOf(editor)) {
        typeInto(*editor);
    }
}

void Monkey::typeInto(QWidget& field) {
    const QPointer<QWidget> alive = &field;
    const QStringList numbers{"0", "1", "3", "8", "-4", "0.5", "12,5", "64", "300"};
    const QStringList words{"", "a", "Room 2", "z1", "m0", "walls", "door", "<b>&", "7", "tag:a", "Layer 1"};
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, oneOf(isOneOf<QAbstractSpinBox>(&field) ? numbers : words));
    if (QWidget* completions = QApplication::activePopupWidget()) {
        completions->hide();
    }
    // Some text is left half typed.
    if (alive && !oneIn(6)) {
        QTest::keyClick(&field, oneOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape}));
        QApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
}

void Monkey::openMenu(QWidget& widget, QPoint at) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, widget.mapToGlobal(at));
    QApplication::sendEvent(&widget, &event);
}

void Monkey::answerPopup() {
    QWidget* popup = QApplication::activePopupWidget();
    auto* menu = qobject_cast<QMenu*>(popup);
    QList<QAction*> choices = menu ? menu->actions() : QList<QAction*>();
    choices.removeIf([](const QAction* action) { return action->isSeparator() || !action->isEnabled(); });
    if (!choices.isEmpty() && !oneIn(5)) {
        menu->setActiveAction(oneOf(choices));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    } else if (popup) {
        popup->close();
    }
    if (QApplication::activePopupWidget()) {
        answerPopup();
    }
}

void Monkey::answerDialog() {
    const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("beingAnswered").toBool() || dialog->findChild<QProgressBar*>()) {
        return;
    }
    dialog->setProperty("beingAnswered", true);
    ++dialogsSeen_;
    dialog->setUpdatesEnabled(oneIn(8));
    const auto isOpen = [&] { return dialog && dialog->isVisible(); };
    // The palette could run a command that works on files.
    const bool mayAnswer = !isOneOf<QFileDialog>(dialog) && dialog->windowTitle() != "Command Palette";
    dialog->activateWindow();
    if (mayAnswer && QTest::qWaitFor([&] { return !isOpen() || QApplication::activeWindow() == dialog; })) {
        for (int pokes = below(8); pokes > 0 && isOpen(); --pokes) {
            pokeWithin(*dialog);
            answerPopup();
        }
        if (isOpen() && !oneIn(4)) {
            (void)clickButton(*dialog, "OK");
        }
    }
    if (isOpen()) {
        dialog->reject();
    }
    if (dialog) {
        dialog->setProperty("beingAnswered", false);
    }
}

} // namespace zonesmith::test
