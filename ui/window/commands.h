#pragma once

#include "preferences.h"

#include <QAction>
#include <QMenu>

#include <functional>

class QMainWindow;

namespace zonesmith {

struct Command {
    QString id;
    QString text;
    QString icon;
    QStringList keys; ///< In Qt's portable form: "Ctrl+S".
    std::function<bool()> enabled;
    std::function<bool()> checked; ///< Makes it a switch.
};

/// Everything that the user can ask for, by id, and the menus that hold it.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QMainWindow& window);

    /// A menu of the menu bar: "file", "edit", "view", "tools", "zone", "test", "project" or "help".
    /// The project's shows only while one is open.
    [[nodiscard]] QMenu& menu(const QString& id) const { return *menus_.at(id); }

    QAction& add(QMenu& menu, const Command& command, const std::function<void()>& run);
    QAction& addSwitch(QMenu& menu, Command command, Preferences& preferences, const Option& option);

    [[nodiscard]] QAction& operator[](const QString& id) const;
    [[nodiscard]] std::vector<QAction*> actions() const;

    /// Asks each command again whether it is enabled and checked.
    void refresh();

private:
    QMainWindow* window_;
    std::map<QString, QMenu*> menus_;
    std::vector<std::pair<Command, QAction*>> commands_;
};

} // namespace zonesmith
