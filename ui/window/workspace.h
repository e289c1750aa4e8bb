#pragma once

#include "level_view.h"

#include <QPointer>
#include <QTabWidget>

namespace zonesmith {

/// Its name in its project, or else its file's.
[[nodiscard]] QString titleOfLevel(const Document& document);

/// The open levels, a tab each. Once the first has been added there is always at least one.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    explicit Workspace(Preferences& preferences, QWidget* parent = nullptr);
    ~Workspace() override;

    /// Shows it in a new tab.
    LevelView& add(std::unique_ptr<Document> document);
    /// A blank level that stands in while nothing is open.
    void addStandIn();
    /// Whether that is all there is, and it has not been used.
    [[nodiscard]] bool isEmpty() const;
    /// From now on it is a new level like any other.
    void useStandIn();
    /// Without asking.
    void remove(LevelView& view);

    [[nodiscard]] LevelView& current() const { return *static_cast<LevelView*>(currentWidget()); }
    [[nodiscard]] Document& document() const { return current().document(); }
    [[nodiscard]] Canvas& canvas() const { return current().canvas(); }
    [[nodiscard]] std::vector<LevelView*> views() const;

    [[nodiscard]] const QString& toolId() const { return tool_.id; }
    void takeTool(const QString& id);

Q_SIGNALS:
    void added(zonesmith::LevelView& view);
    /// Another tab or tool, or another selection, history, problem list or file state in this tab.
    void stateChanged();
    /// Also when it was in hand already.
    void toolTaken();
    /// The last level was closed.
    void emptied();

private:
    void nameTab(LevelView& view);

    Preferences* preferences_;
    ToolKind tool_;
    QPointer<Document> standIn_;
};

} // namespace zonesmith
