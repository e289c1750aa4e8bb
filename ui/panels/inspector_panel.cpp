#include "inspector_panel.h"

#include "backdrop_section.h"
#include "circle_section.h"
#include "convexity_section.h"
#include "details_section.h"
#include "door_section.h"
#include "fields_section.h"
#include "level_section.h"
#include "logic_section.h"
#include "map_section.h"
#include "no_door_section.h"
#include "probe_section.h"
#include "properties_section.h"
#include "rectangle_section.h"
#include "tags_section.h"
#include "terrain_section.h"
#include "vertex_section.h"
#include "zone_section.h"

#include <QEvent>
#include <QVBoxLayout>

namespace zonesmith {

InspectorPanel::InspectorPanel(Document& document, QWidget* parent) : QScrollArea(parent) {
    setAccessibleName(tr("Inspector"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setMinimumWidth(32 * fontMetrics().horizontalAdvance(u'0'));

    sections_ = {new ZoneSection(document),    new ConvexitySection(document),  new DoorSection(document),
                 new FieldsSection(document),  new PropertiesSection(document), new RectangleSection(document),
                 new CircleSection(document),  new ProbeSection(document),      new LogicSection(document),
                 new NoDoorSection(document),  new TagsSection(document),       new DetailsSection(document),
                 new VertexSection(document),  new LevelSection(document),      new MapSection(document),
                 new TerrainSection(document), new BackdropSection(document)};

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->setSpacing(10);
    for (InspectorSection* section : sections_) {
        layout->addWidget(section);
    }
    layout->addStretch();
    setWidget(page);

    connect(&document, &Document::changed, this, &InspectorPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &InspectorPanel::followSelection);
    refresh();
}

// A field commits as it loses focus, which would reach a panel that is half destroyed.
InspectorPanel::~InspectorPanel() { dropTyping(); }

void InspectorPanel::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void InspectorPanel::dropTyping() {
    for (InspectorSection* section : sections_) {
        section->dropTyping();
    }
}

void InspectorPanel::followSelection() {
    // What was half typed for one zone must not land on another.
    dropTyping();
    refresh();
}

void InspectorPanel::refresh() {
    for (InspectorSection* section : sections_) {
        section->refresh();
    }
}

} // namespace zonesmith
