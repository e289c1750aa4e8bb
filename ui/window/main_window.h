#pragma once

#include "editor.h"

namespace zonesmith {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with an empty level.
    MainWindow();

    [[nodiscard]] Editor& editor() { return editor_; }
    /// As from the command line.
    void takeFile(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addToolBar();
    void refresh();
    /// A layout saved with other docks than these is not restored.
    [[nodiscard]] int layoutVersion() const { return static_cast<int>(editor_.docks.all().size()); }

    Editor editor_;
};

} // namespace zonesmith
