#pragma once

#include "editor_driver.h"

#include <QTimer>

#include <random>
#include <set>

class QAbstractItemView;

namespace zonesmith::test {

/// Works the editor at random: tools, keys, commands, panels, menus and dialogs. It reads and writes no file.
class Monkey {
public:
    Monkey(EditorDriver& ui, unsigned seed);

    void act();
    /// Lets go of whatever is half done.
    void rest();

    [[nodiscard]] int dialogsSeen() const { return dialogsSeen_; }
    [[nodiscard]] const std::set<QString>& commandsRun() const { return commandsRun_; }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    template <class List> auto oneOf(const List& list) { return *std::next(list.begin(), below(std::ssize(list))); }

    /// Often a vertex, an edge or the middle of a zone.
    Vec2 place();
    Qt::KeyboardModifiers modifiers();
    void key(const QString& keys);
    void paint();
    void takeTool();
    void placeMarker();
    void drag();
    void clickAround();
    void pressKey();
    void runCommand();
    void selectSome();
    void keepLevelHandy();

    void pokeWithin(QWidget& parent);
    void pokeRows(QAbstractItemView& view);
    void typeInto(QWidget& field);
    void openMenu(QWidget& widget, QPoint at);
    void answerPopup();
    void answerDialog();

    EditorDriver* ui_;
    std::mt19937 random_;
    QTimer watch_;
    int dialogsSeen_ = 0;
    std::set<QString> commandsRun_;
};

} // namespace zonesmith::test
