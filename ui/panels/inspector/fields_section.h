#pragma once

#include "inspector_section.h"

class QGridLayout;

namespace zonesmith {

class ValueEditor;

/// The fields that the types of all the selected zones have.
class FieldsSection : public InspectorSection {
    Q_OBJECT

public:
    explicit FieldsSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    [[nodiscard]] std::vector<Field> commonFields() const;
    void addField(const Field& field);
    void showField(std::size_t index);
    /// Null goes back to the default.
    void setField(const std::string& name, const Value& value);

    struct Row {
        QLabel* caption = nullptr;
        ValueEditor* editor = nullptr;
        QToolButton* reset = nullptr;
        QLabel* complaint = nullptr;
    };

    QGridLayout* grid_;
    std::vector<Field> fields_;
    std::vector<Row> rows_;
};

} // namespace zonesmith
