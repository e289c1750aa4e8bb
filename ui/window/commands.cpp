#include "commands.h"

#include "commit_typing.h"
#include "icons.h"

#include <QMainWindow>
#include <QMenuBar>

namespace zonesmith {

Commands::Commands(QMainWindow& window) : window_(&window) {
    const std::initializer_list<std::pair<QString, QString>> titles{
        {"file", tr("&File")}, {"edit", tr("&Edit")}, {"view", tr("&View")},       {"tools", tr("&Tools")},
        {"zone", tr("&Zone")}, {"test", tr("Te&st")}, {"project", tr("&Project")}, {"help", tr("&Help")}};
    for (const auto& [id, title] : titles) {
        menus_[id] = window.menuBar()->addMenu(title);
    }
}

QAction& Commands::add(QMenu& menu, const Command& command, const std::function<void()>& run) {
    auto* action = new QAction(command.text, window_);
    action->setObjectName(command.id);
    if (!command.icon.isEmpty()) {
        action->setIcon(icon(command.icon));
    }
    QList<QKeySequence> keys;
    for (const QString& key : command.keys) {
        keys.append(QKeySequence(key, QKeySequence::PortableText));
    }
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
    }
    action->setCheckable(command.checked != nullptr);
    connect(action, &QAction::triggered, this, [this, run] {
        // A command works on what the user sees, which includes what is typed and not yet entered.
        if (isTypingField(QApplication::focusWidget())) {
            commitTyping();
        }
        run();
        refresh();
    });
    menu.addAction(action);
    commands_.emplace_back(command, action);
    return *action;
}

QAction& Commands::addSwitch(QMenu& menu, Command command, Preferences& preferences, const Option& option) {
    command.checked = [&preferences, option] { return preferences.isOn(option); };
    QAction& action =
        add(menu, command, [&preferences, option] { preferences.set(option, !preferences.isOn(option)); });
    // A tick says on or off more plainly than a sunken icon.
    action.setIconVisibleInMenu(false);
    return action;
}

QAction& Commands::operator[](const QString& id) const {
    for (const auto& [command, action] : commands_) {
        if (command.id == id) {
            return *action;
        }
    }
    throw std::out_of_range("no command is named " + id.toStdString());
}

std::vector<QAction*> Commands::actions() const {
    std::vector<QAction*> all(commands_.size());
    std::ranges::transform(commands_, all.begin(), [](const auto& entry) { return entry.second; });
    return all;
}

void Commands::refresh() {
    for (const auto& [command, action] : commands_) {
        action->setEnabled(!command.enabled || command.enabled());
        action->setChecked(command.checked && command.checked());
    }
}

} // namespace zonesmith
