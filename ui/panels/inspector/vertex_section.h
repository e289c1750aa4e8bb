#pragma once

#include "inspector_section.h"

namespace zonesmith {

class RowTable;
class VertexModel;

/// The editable vertices of one polygon or triangle.
class VertexSection : public InspectorSection {
    Q_OBJECT

public:
    explicit VertexSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    void selectInDocument();
    void addVertex();
    void removeVertices();

    VertexModel* model_;
    RowTable* table_;
    QToolButton* remove_ = nullptr;
    bool following_ = false; ///< The table is taking the document's state, and must not hand it back.
};

} // namespace zonesmith
