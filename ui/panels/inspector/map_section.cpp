#include "map_section.h"

#include "gesture_slider.h"
#include "plain_text.h"

#include <QLabel>
#include <QToolButton>

namespace zonesmith {

MapSection::MapSection(Document& document)
    : InspectorSection(document, tr("Map")), file_(plainLabel()), opacity_(new GestureSlider(tr("Map opacity"))) {
    connect(addTitleButton("delete", tr("Remove the map, and keep its zones")), &QToolButton::clicked, this,
            [this] { edit(tr("Remove Map"), [](Edit& draft) { draft.settings().map.reset(); }); });
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addRow(tr("File"), file_);
    opacity_->setRange(0, 100);
    addRow(tr("Opacity"), opacity_);
    connect(opacity_, &GestureSlider::previewed, this, [&document](int percent) {
        document.preview([percent](Edit& draft) {
            if (auto& map = draft.settings().map) {
                map->opacity = percent / 100.0;
            }
        });
    });
    connect(opacity_, &GestureSlider::finished, this,
            [&document] { document.commitPreview(tr("Change Map Opacity")); });
}

void MapSection::showValues() {
    const MapSource& map = *level().settings.map;
    file_->setText(pathToQt(map.file.filename()));
    file_->setToolTip(plainToolTip(pathToQt(map.file)));
    opacity_->setValue(qRound(map.opacity * 100));
}

} // namespace zonesmith
