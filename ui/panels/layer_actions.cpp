#include "layer_actions.h"

#include "leftovers.h"
#include "pen.h"
#include "plain_text.h"
#include "zonesmith/authoring/edits/layer_edits.h"

#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace zonesmith {

QString LayerActions::title(const std::string& layer) { return layer.empty() ? tr("Default") : toQt(layer); }

void LayerActions::makeCurrent(const std::string& layer) const {
    Pen& pen = document_->pen();
    if (pen.layer != layer) {
        pen.layer = layer;
        Q_EMIT pen.changed();
    }
}

void LayerActions::add() const {
    std::string name;
    document_->edit(tr("Add Layer"), [&](Edit& edit) { name = edits::addLayer(edit, tr("Layer").toStdString()); });
    makeCurrent(name);
}

void LayerActions::rename(const std::string& layer, const std::string& to) const {
    const bool wasCurrent = document_->pen().layer == layer;
    const bool merges = std::ranges::count(layerNames(document_->level()), to) != 0;
    if (wasCurrent) {
        makeCurrent(to);
    }
    editAndDeselect(merges ? tr("Merge Layers") : tr("Rename Layer"),
                    [&](Edit& edit) { edits::renameLayer(edit, layer, to); });
    if (merges) {
        Q_EMIT document_->notice(tr("Merged “%1” into “%2”.").arg(title(layer), title(to)));
    }
}

void LayerActions::move(const std::string& layer, const std::optional<std::string>& above) const {
    document_->edit(tr("Reorder Layers"), [&](Edit& edit) { edits::moveLayer(edit, layer, above); });
}

void LayerActions::toggleVisible(const std::string& layer) const {
    const bool show = !document_->level().settings.isVisible(layer);
    editAndDeselect(show ? tr("Show Layer") : tr("Hide Layer"),
                    [&](Edit& edit) { edits::showLayer(edit, layer, show); });
}

void LayerActions::toggleLocked(const std::string& layer) const {
    const Layer* listed = document_->level().settings.findLayer(layer);
    const bool lock = !listed || !listed->locked;
    editAndDeselect(lock ? tr("Lock Layer") : tr("Unlock Layer"),
                    [&](Edit& edit) { edits::lockLayer(edit, layer, lock); });
}

void LayerActions::moveSelectionTo(const std::string& layer) const {
    editAndDeselect(tr("Move to Layer"), [&](Edit& edit) {
        edits::moveToLayer(edit, document_->selection().zones, document_->selection().probes, layer);
    });
}

void LayerActions::remove(const std::string& layer, QWidget* parent) const {
    int zones = 0;
    int markers = 0;
    forEachItem(document_->level(), [&]<class Item>(Slot, const Item& item) {
        (isProbeType<Item> ? markers : zones) += item.layer == layer ? 1 : 0;
    });
    std::optional<std::string> heir;
    if (zones + markers > 0) {
        // The layer below inherits, or failing that the one above, or the nameless one.
        std::vector<std::string> names = layerNames(document_->level());
        const auto below = names.erase(std::ranges::find(names, layer));
        const std::string neighbour = below != names.end() ? *below : names.empty() ? std::string() : names.back();
        const QString question = markers == 0 ? tr("Zones on “%1”: %2. What should become of them?")
                                              : tr("Zones and markers on “%1”: %2. What should become of them?");
        QMessageBox box(QMessageBox::Question, tr("Delete Layer"),
                        question.arg(title(layer), QLocale().toString(zones + markers)), QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        QPushButton* keep = nullptr;
        if (neighbour != layer) {
            keep = box.addButton(tr("Move to “%1”").arg(plainMenuText(title(neighbour))), QMessageBox::AcceptRole);
        }
        const QPushButton* drop =
            box.addButton(markers == 0 ? tr("Delete Zones") : tr("Delete Them"), QMessageBox::DestructiveRole);
        box.setDefaultButton(keep ? keep : qobject_cast<QPushButton*>(box.button(QMessageBox::Cancel)));
        box.exec();
        if (keep && box.clickedButton() == keep) {
            heir = neighbour;
        } else if (box.clickedButton() != drop) {
            return;
        }
    }
    edits::Leftovers leftovers;
    editAndDeselect(tr("Delete Layer"), [&](Edit& edit) { leftovers = edits::removeLayer(edit, layer, heir); });
    tellOfLeftovers(*document_, leftovers);
}

/// What the edit hides or locks leaves the selection.
void LayerActions::editAndDeselect(const QString& action, const Document::Editing& editing) const {
    document_->edit(action, editing);
    const Level& level = document_->level();
    Selection selection = document_->selection();
    std::erase_if(selection.zones, [&](Slot zone) { return !level.settings.isEditable(level.zones[zone].layer); });
    document_->select(std::move(selection));
}

} // namespace zonesmith
