#pragma once

#include "main_window.h"
#include "suites.h"

#include <QTemporaryDir>

class QDialog;

namespace zonesmith::test {

/// A main window with fresh settings, worked by simulated mouse and keys. Positions are in level pixels.
class EditorDriver {
public:
    /// Shows `level` at 100%, with the origin near the top left.
    explicit EditorDriver(Level level = {});

    [[nodiscard]] MainWindow& window() { return *window_; }
    [[nodiscard]] Editor& editor() { return window_->editor(); }
    [[nodiscard]] Document& document() { return editor().document(); }
    [[nodiscard]] Canvas& canvas() { return editor().canvas(); }
    [[nodiscard]] const Level& level() { return document().level(); }
    [[nodiscard]] const Shape& shape(Slot zone) { return level().zones[zone].shape; }
    [[nodiscard]] int undoSteps();
    [[nodiscard]] QStringList problemCodes();
    /// In a folder that goes with the driver.
    [[nodiscard]] QString file(const QString& name) const { return folder_.filePath(name); }

    /// Types on the canvas: "P", "Ctrl+Z".
    void key(const QString& keys);
    /// Chooses a command from its menu, by id.
    void run(const QString& command);

    void hover(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Vec2 at);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void drawPolygon(const Ring& vertices);

    /// Has `answer` work the next modal dialog. If it leaves the dialog open, the dialog is cancelled.
    void onDialog(std::function<void(QDialog&)> answer);
    /// Types `path` into the next dialog, and Enter.
    void chooseFile(const QString& path);
    /// Presses a button of the next message box, and keeps its text.
    void answerMessage(const QString& button);
    [[nodiscard]] const QString& lastMessage() const { return lastMessage_; }

private:
    void send(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void answerNextDialog();

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
    Qt::MouseButton held_ = Qt::NoButton;
    std::vector<std::function<void(QDialog&)>> answers_;
    QString lastMessage_;
};

/// Zones z0, z1 and so on.
[[nodiscard]] Level levelOfShapes(const std::vector<Shape>& shapes);

/// Clicks the visible button whose text, less any mnemonic, starts with `text`. Returns whether there is one.
[[nodiscard]] bool clickButton(QWidget& within, const QString& text);

void clickInMenu(QMenu& menu, QAction& action);

/// Chooses an item of the menu that is open, by the start of its text. Returns whether there is one.
[[nodiscard]] bool chooseFromMenu(const QString& text);

/// Clicks a fix beside the highlighted problem, or else takes it from that row's menu.
[[nodiscard]] bool chooseFix(QWidget& panel, const QString& text);

} // namespace zonesmith::test
