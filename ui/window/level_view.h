#pragma once

#include "canvas.h"
#include "tool_box.h"

namespace zonesmith {

/// One tab: a document, its canvas and the tool that works on it.
class LevelView : public QWidget {
    Q_OBJECT

public:
    LevelView(std::unique_ptr<Document> document, Preferences& preferences);
    ~LevelView() override;

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] Tool& tool() const { return *tool_; }
    /// Drops whatever the last tool had under way.
    void takeTool(const ToolKind& kind);

Q_SIGNALS:
    /// The last moment at which the document exists. Whatever shows it must go now.
    void closing();

private:
    std::unique_ptr<Document> document_;
    Preferences* preferences_;
    std::unique_ptr<Tool> tool_;
    std::unique_ptr<Canvas> canvas_;
};

} // namespace zonesmith
