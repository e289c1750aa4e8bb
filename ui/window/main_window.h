#pragma once

#include "editor.h"

namespace zonesmith {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with an empty level.
    MainWindow();

    [[nodiscard]] Editor& editor() { return editor_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addToolBar();
    void refresh();

    Editor editor_;
};

} // namespace zonesmith
