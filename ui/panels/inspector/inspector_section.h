#pragma once

#include "document.h"

#include <QWidget>
#include <map>

class QGridLayout;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace zonesmith {

class NumberField;

/// A titled group of the inspector's rows, which shows itself when it applies to the selection.
class InspectorSection : public QWidget {
    Q_OBJECT

public:
    void refresh();
    /// Reverts what is half typed.
    void dropTyping();

protected:
    /// Two fields on one row, for a point or a size.
    struct FieldPair {
        NumberField* x = nullptr;
        NumberField* y = nullptr;

        void setValue(Vec2 value) const;
    };
    using Axis = double Vec2::*;

    InspectorSection(Document& document, const QString& title);

    [[nodiscard]] virtual bool applies() const = 0;
    /// Called only while the section applies.
    virtual void showValues() = 0;

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] const Level& level() const { return document_->level(); }
    [[nodiscard]] const Selection& selection() const { return document_->selection(); }
    /// Null unless exactly one zone is selected.
    [[nodiscard]] const Zone* onlyZone() const;

    /// The selected zones and markers.
    [[nodiscard]] std::vector<ItemRef> items() const { return selection().items(level()); }
    [[nodiscard]] bool hasItems() const { return selection().hasItems(level()); }
    template <class Visit> void forEachSelected(Visit visit) const {
        for (const ItemRef item : items()) {
            readItem(level(), item, std::ref(visit));
        }
    }
    /// One undo step, which calls `change(item)` for each selected zone and marker.
    template <class Modify> void editItems(const QString& action, Modify change) {
        edit(action, [&](Edit& draft) { modifyItems(draft, selection().zones, selection().probes, change); });
    }

    /// One undo step. The fields then show what the level holds, which may be rounded.
    void edit(const QString& action, const Document::Editing& editing);
    /// Edits the shape of the one selected zone.
    void editShape(const QString& action, const std::function<void(Shape&)>& editing);
    [[nodiscard]] double rounded(double value) const { return roundTo(level().settings.precision, value); }

    void setTitle(const QString& title);
    QToolButton* addTitleButton(const QString& iconName, const QString& name);
    void addRow(const QString& label, QWidget* field);
    void addRow(QWidget* wide);
    void showRow(QWidget* field, bool shown);
    FieldPair addPair(const QString& label, const QString& xName, const QString& yName,
                      const std::function<void(Axis, double)>& edited);

private:
    Document* document_;
    QLabel* title_;
    QHBoxLayout* titleRow_;
    std::map<const QWidget*, QLabel*> captions_;
    QGridLayout* rows_; ///< A QFormLayout of Qt 6.4 loses rows when others are hidden.
};

} // namespace zonesmith
