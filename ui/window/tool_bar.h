#pragma once

#include "tool_box.h"

#include <QToolBar>

#include <vector>

class QToolButton;

namespace zonesmith {

struct Editor;

/// The first job by name, from left to right: draw, test a point, export. The other tools are in menus beside them.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(Editor& editor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* addCommand(const QString& id);
    void addNamedCommand(const QString& id, const QString& name);
    QToolButton* addMenuButton(const QString& name, const QStringList& commands);
    void addTools(ToolGroup group);
    /// Its button shows the tool in hand, if that is one of them.
    void addToolMenu(ToolGroup group, const QString& name, const QString& tip);
    void fitNames();

    Editor* editor_;
    std::vector<QToolButton*> named_; ///< In a narrow window the first lose their names first.
};

} // namespace zonesmith
