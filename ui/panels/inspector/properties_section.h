#pragma once

#include "inspector_section.h"

#include <map>

class QGridLayout;

namespace zonesmith {

class TextField;
class ValueEditor;

/// The selected zones' properties that their types do not define.
class PropertiesSection : public InspectorSection {
    Q_OBJECT

public:
    explicit PropertiesSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    /// With no kind, it is edited as JSON.
    using Property = std::pair<std::string, std::optional<FieldKind>>;

    [[nodiscard]] const Value* freeValue(const Zone& zone, const std::string& name) const;
    [[nodiscard]] bool isInUse(const std::string& name) const;
    void addProperty(const Property& property);
    void create();
    void rename(const std::string& from, const std::string& to);
    void retype(const std::string& name, std::optional<FieldKind> kind);
    /// Edits the properties of the selected zones that have this one.
    void editHolders(const QString& action, const std::string& name, const std::function<void(Object&)>& editing);

    QGridLayout* grid_;
    std::vector<Property> properties_;
    std::vector<std::pair<TextField*, ValueEditor*>> rows_;
    /// What the user chose, where the value can't tell: a float that is whole, or JSON that is a number.
    std::map<std::string, std::optional<FieldKind>> chosenKinds_;
};

} // namespace zonesmith
