#include "map_layers_panel.h"

#include "conversions.h"
#include "map_backdrop.h"
#include <QPainter>

namespace zonesmith {

MapLayersPanel::MapLayersPanel(Document& document, Preferences& preferences)
    : document_(&document), preferences_(&preferences) {
    setAccessibleName(tr("Layers of the map"));
    setToolTip(tr("Hiding a layer changes only the picture, here and in the game's other maps"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(2);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* layer) {
        preferences_->showMapLayer(document_->level().settings, layer->text().toStdString(),
                                   layer->checkState() == Qt::Checked);
    });
    connect(&document.mapBackdrop(), &MapBackdrop::changed, this, &MapLayersPanel::relist);
    connect(&preferences, &Preferences::changed, this, &MapLayersPanel::showChecks);
    relist();
}

void MapLayersPanel::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The layers of a Tiled or LDtk map are listed here, to show or hide."));
    }
}

void MapLayersPanel::relist() {
    clear();
    if (const std::shared_ptr<MapPainter>& painter = document_->mapBackdrop().painter()) {
        for (const std::string& name : painter->layerNames()) {
            addItem(toQt(name));
        }
    }
    showChecks();
}

void MapLayersPanel::showChecks() {
    const QSignalBlocker quiet(this);
    const std::set<std::string>& hidden = preferences_->hiddenMapLayers(document_->level().settings);
    for (int row = 0; row < count(); ++row) {
        item(row)->setCheckState(hidden.contains(item(row)->text().toStdString()) ? Qt::Unchecked : Qt::Checked);
    }
}

} // namespace zonesmith
