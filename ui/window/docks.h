#pragma once

#include "workspace.h"

class QDockWidget;
class QMainWindow;

namespace zonesmith {

/// The docks around the canvas. Each holds a panel for every open level, and shows the current one's.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace);

    [[nodiscard]] const std::vector<QDockWidget*>& all() const { return docks_; }
    /// Brings a dock to the front, by its object name, and gives it the keyboard.
    void reveal(const QString& id);
    void resetLayout();

private:
    QDockWidget* add(const QString& id, const QString& title, const std::function<QWidget*(Document&)>& makePanel);
    /// It comes up with the Walk tool or a walk, and closing it puts the walk away.
    void addWalks();
    [[nodiscard]] QDockWidget* dock(const QString& id) const;

    QMainWindow* window_;
    Workspace* workspace_;
    std::vector<QDockWidget*> docks_;
};

} // namespace zonesmith
