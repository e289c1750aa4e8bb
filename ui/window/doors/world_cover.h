#pragma once

#include <QObject>
#include <QPointer>

#include <vector>

class QToolButton;

namespace zonesmith {

struct Editor;
class Workspace;
class WorldCanvas;
class WorldView;

/// Lays the world view over the open levels, and takes it away as soon as one of them is wanted.
class WorldCover : public QObject {
    Q_OBJECT

public:
    explicit WorldCover(Editor& editor);

    [[nodiscard]] WorldView& view() const;
    [[nodiscard]] bool isShown() const;
    void show();
    void hide();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followProject();

    Editor* editor_;
    QPointer<WorldView> view_;
    QToolButton* button_;
    QString projectPath_;
};

/// Null unless the world view is up.
[[nodiscard]] WorldCanvas* shownWorld(const Workspace& workspace);

} // namespace zonesmith
