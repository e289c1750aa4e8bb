#pragma once

#include "editor.h"

namespace zonesmith {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts on the start page.
    MainWindow();

    [[nodiscard]] Editor& editor() { return editor_; }
    /// As from the command line.
    void takeFile(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();

    Editor editor_;
};

} // namespace zonesmith
