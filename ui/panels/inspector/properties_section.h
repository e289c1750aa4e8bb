#pragma once

#include "inspector_section.h"

#include <map>

class QGridLayout;

namespace zonesmith {

class TextField;
class ValueEditor;

/// The properties of the selected zones and markers that their types do not define.
class PropertiesSection : public InspectorSection {
    Q_OBJECT

public:
    explicit PropertiesSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;

    struct Property {
        std::string name;
        std::optional<FieldKind> kind; ///< With none, it is edited as JSON.
        bool takesFractions = false;   ///< It is an Int only because its value is whole.

        bool operator==(const Property&) const = default;
    };

    template <class Item> [[nodiscard]] const Value* freeValue(const Item& item, const std::string& name) const;
    template <class Item> [[nodiscard]] Property propertyOf(const Item& item, const Member& member) const;
    [[nodiscard]] bool isInUse(const std::string& name) const;
    void addProperty(const Property& property);
    void create();
    void rename(const std::string& from, const std::string& to);
    void retype(const std::string& name, std::optional<FieldKind> kind);
    /// Edits those that have this property.
    template <class Modify> void editHolders(const QString& action, const std::string& name, Modify change);

    QGridLayout* grid_;
    std::vector<Property> properties_;
    std::vector<std::pair<TextField*, ValueEditor*>> rows_;
    /// What the user chose, where the level does not say: a number that must stay whole, or JSON that is a number.
    std::map<std::string, std::optional<FieldKind>> chosenKinds_;
};

} // namespace zonesmith
