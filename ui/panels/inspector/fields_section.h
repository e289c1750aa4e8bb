#pragma once

#include "inspector_section.h"

class QGridLayout;

namespace zonesmith {

class ValueEditor;

/// The fields that the types of all the selected zones and markers have.
class FieldsSection : public InspectorSection {
    Q_OBJECT

public:
    explicit FieldsSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    [[nodiscard]] std::vector<Field> commonFields() const;
    /// The kind that they all put in place of the field's, or else the field's.
    [[nodiscard]] FieldKind shownKind(const Field& field) const;
    [[nodiscard]] QString complaintAbout(const Value& value, const Field& field, bool isOverridden) const;
    void addField(const Field& field);
    void showField(std::size_t index);
    /// Null goes back to the default.
    void setField(const Field& shown, const Value& value);

    struct Row {
        QLabel* caption = nullptr;
        ValueEditor* editor = nullptr;
        QToolButton* reset = nullptr;
        QLabel* complaint = nullptr;
    };

    QGridLayout* grid_;
    std::vector<Field> fields_; ///< With the kinds that their editors have.
    std::vector<Row> rows_;
};

} // namespace zonesmith
