#include "editor_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QSettings>
#include <QTimer>
#include <QUndoStack>
#include <QtTest/qtest_widgets.h>

namespace zonesmith::test {

EditorDriver::EditorDriver(Level level) {
    QSettings().clear();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1600, 1000);
    LevelView& blank = editor().workspace.current();
    editor().workspace.add(std::make_unique<Document>(std::move(level)));
    editor().workspace.remove(blank);
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    const QSize size = canvas().camera().size;
    canvas().lookAt({size.width() / 2.0 - 64, size.height() / 2.0 - 64}, 1);

    auto* dialogWatch = new QTimer(window_.get());
    QObject::connect(dialogWatch, &QTimer::timeout, dialogWatch, [this] {
        // Not from this timer's own signal, which would not fire again while a nested dialog runs.
        QTimer::singleShot(0, window_.get(), [this] { answerNextDialog(); });
    });
    dialogWatch->start(5);
}

int EditorDriver::undoSteps() { return document().undoStack().index(); }

QStringList EditorDriver::problemCodes() {
    document().finishChecks();
    QStringList codes;
    for (const Problem& problem : document().problems()) {
        codes.append(toQt(problem.code()));
    }
    return codes;
}

void EditorDriver::key(const QString& keys) {
    if (!window_->isActiveWindow()) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }
    canvas().setFocus();
    const QKeyCombination combination = QKeySequence(keys, QKeySequence::PortableText)[0];
    QTest::keyClick(window_->windowHandle(), combination.key(), combination.keyboardModifiers());
}

void EditorDriver::run(const QString& command) {
    QAction& action = editor().commands[command];
    QVERIFY2(action.isEnabled(), qPrintable(command));
    action.trigger();
}

void EditorDriver::send(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QWidget* viewport = canvas().viewport();
    const QPointF position = canvas().camera().toScreen(at);
    QMouseEvent event(type, position, viewport->mapToGlobal(position), button, held_, modifiers);
    QApplication::sendEvent(viewport, &event);
}

void EditorDriver::hover(Vec2 at, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseMove, at, Qt::NoButton, modifiers);
}

void EditorDriver::press(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hover(at, modifiers);
    held_ = button;
    send(QEvent::MouseButtonPress, at, button, modifiers);
}

void EditorDriver::release(Vec2 at, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseButtonRelease, at, std::exchange(held_, Qt::NoButton), modifiers);
}

void EditorDriver::click(Vec2 at, Qt::KeyboardModifiers modifiers) {
    press(at, modifiers);
    release(at, modifiers);
}

void EditorDriver::doubleClick(Vec2 at) {
    click(at);
    held_ = Qt::LeftButton;
    send(QEvent::MouseButtonDblClick, at, held_, {});
    release(at);
}

void EditorDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    hover(midpoint(from, to), modifiers);
    hover(to, modifiers);
    release(to, modifiers);
}

void EditorDriver::drawPolygon(const Ring& vertices) {
    key("P");
    for (const Vec2 vertex : vertices) {
        click(vertex);
    }
    key("Return");
}

void EditorDriver::onDialog(std::function<void(QDialog&)> answer) { answers_.push_back(std::move(answer)); }

void EditorDriver::answerNextDialog() {
    const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || answers_.empty() || dialog->property("beingAnswered").toBool()) {
        return;
    }
    dialog->setProperty("beingAnswered", true);
    const std::function<void(QDialog&)> answer = std::move(answers_.front());
    answers_.erase(answers_.begin());
    // Until the dialog is active, keys would reach the main window's shortcuts.
    // qWaitForWindowActive won't do: it is content when the dialog's parent is active.
    dialog->activateWindow();
    if (QTest::qWaitFor([&] { return !dialog || QApplication::activeWindow() == dialog; }) && dialog) {
        answer(*dialog);
    }
    if (dialog && dialog->isVisible()) {
        dialog->reject();
    }
}

void EditorDriver::chooseFile(const QString& path) {
    onDialog([path](QDialog& dialog) {
        QWidget* field = dialog.focusWidget();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, path);
        if (QWidget* completions = QApplication::activePopupWidget()) {
            completions->hide();
        }
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void EditorDriver::answerMessage(const QString& button) {
    onDialog([this, button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box);
        lastMessage_ = box->text();
        QVERIFY2(clickButton(dialog, button), qPrintable(button));
    });
}

Level levelOfShapes(const std::vector<Shape>& shapes) {
    Level level;
    for (const Shape& shape : shapes) {
        level.zones.append({.id = "z" + std::to_string(level.zones.size()), .shape = shape});
    }
    return level;
}

bool clickButton(QWidget& within, const QString& text) {
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&').startsWith(text)) {
            // The middle of a wide check box lies past its text, where a click does nothing.
            QTest::mouseClick(button, Qt::LeftButton, {}, {button->height() / 2, button->height() / 2});
            return true;
        }
    }
    return false;
}

void clickInMenu(QMenu& menu, QAction& action) {
    // A menu takes no click before the pointer has moved over it.
    const QPoint at = menu.actionGeometry(&action).center();
    for (int step = 8; step >= 0; --step) {
        const QPoint beside = at + QPoint(step, 0);
        QMouseEvent move(QEvent::MouseMove, beside, menu.mapToGlobal(beside), Qt::NoButton, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, at);
}

bool chooseFromMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!menu) {
        return false;
    }
    for (QAction* action : menu->actions()) {
        if (action->isEnabled() && action->text().remove('&').startsWith(text)) {
            clickInMenu(*menu, *action);
            return true;
        }
    }
    menu->close();
    return false;
}

bool chooseFix(QWidget& panel, const QString& text) {
    QCoreApplication::processEvents();
    for (const QString& name : {text, QString("Other fixes")}) {
        for (QAbstractButton* button : panel.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->accessibleName().startsWith(name)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return name == text || chooseFromMenu(text);
            }
        }
    }
    return false;
}

} // namespace zonesmith::test
