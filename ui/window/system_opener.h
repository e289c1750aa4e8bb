#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>

namespace zonesmith {

class MainWindow;

/// Opens the files that macOS hands over from the Finder and the Dock. Other systems pass them as arguments.
class SystemOpener : public QObject {
public:
    /// Make it before any event is processed, or the file that started the program is missed.
    SystemOpener();

    /// Until this is called, and while a dialog is open, the files wait.
    void openIn(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openNext();

    MainWindow* window_ = nullptr;
    QStringList waiting_;
    QTimer timer_;
};

} // namespace zonesmith
