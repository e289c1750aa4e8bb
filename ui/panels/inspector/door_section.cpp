#include "door_section.h"

#include "level_doors.h"
#include "number_field.h"
#include "plain_text.h"
#include "theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace zonesmith {

DoorSection::DoorSection(Document& document)
    : InspectorSection(document, tr("Door")),
      remove_(addTitleButton("delete", tr("Remove the door, and keep the zone"))), destination_(plainLabel()),
      remark_(plainLabel()), buttons_(new QWidget), convention_(plainLabel()),
      conventions_(new QPushButton(tr("Door Conventions…"))) {
    destination_->setObjectName("doorDestination");
    remark_->setObjectName("doorRemark");
    convention_->setObjectName("doorConvention");
    convention_->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel* label : {destination_, remark_, convention_}) {
        label->setWordWrap(true);
        // A long name must not widen the dock.
        label->setMinimumWidth(1);
    }
    addRow(tr("Leads to"), destination_);
    point_ = addPair(tr("Point"), tr("Arrival X"), tr("Arrival Y"), [this](Axis axis, double value) {
        if (const Zone* zone = onlyZone(); zone && zone->door && zone->door->at) {
            Door door = *zone->door;
            (*door.at).*axis = rounded(value);
            setDoor(tr("Change Destination"), door);
        }
    });
    addRow(remark_);
    addButtons();
    addRow(convention_);
    addRow(conventions_);
    connect(remove_, &QToolButton::clicked, this, [this] { setDoor(tr("Remove Door"), {}); });
    connect(&document.doors(), &LevelDoors::changed, this, &DoorSection::refresh);
}

void DoorSection::addButtons() {
    using enum LevelDoors::Request;
    const auto offer = [this](QPushButton* button, LevelDoors::Request request, const QString& tip) {
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, [this, request] { Q_EMIT document().doors().requested(request); });
        return button;
    };
    search_ = offer(new QPushButton(tr("Search…")), Search, tr("Choose the destination by its name"));
    pick_ = offer(new QPushButton(tr("Pick…")), Pick, tr("Click the zone, marker or point that it leads to"));
    follow_ = offer(new QPushButton(tr("Follow")), Follow, tr("Go to where it leads"));
    wayBack_ = offer(new QPushButton(tr("Make Way Back")), WayBack, tr("Make a door there that leads here"));
    offer(conventions_, Conventions, tr("Change how the project reads doors from its maps"));
    auto* grid = new QGridLayout(buttons_);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(pick_, 0, 1);
    grid->addWidget(follow_, 1, 0);
    grid->addWidget(wayBack_, 1, 1);
    addRow(buttons_);
}

std::optional<ItemRef> DoorSection::onlyItem() const {
    if (selection().zones.size() + selection().probes.size() != 1 || !hasItems()) {
        return std::nullopt;
    }
    return items().front();
}

bool DoorSection::applies() const {
    const std::optional<ItemRef> item = onlyItem();
    return item && document().doors().exitOf(*item);
}

void DoorSection::setDoor(const QString& action, const std::optional<Door>& door) {
    if (onlyZone()) {
        edit(action, [&](Edit& draft) { draft.zones.modify(selection().zones.front()).door = door; });
    }
}

void DoorSection::showValues() {
    const LevelDoors::Exit* exit = document().doors().exitOf(*onlyItem());
    const Zone* zone = onlyZone();
    const Door* drawn = zone && zone->door ? &*zone->door : nullptr;
    const bool hasPoint = drawn && drawn->at && drawn->place.empty();
    remove_->setVisible(drawn != nullptr);
    showRow(point_.x->parentWidget(), hasPoint);
    showRow(remark_, !exit->remark.isEmpty());
    showRow(convention_, !drawn);
    showRow(conventions_, !drawn);
    destination_->setText(exit->destination);
    if (hasPoint) {
        point_.setValue(*drawn->at);
    }
    const bool isBroken = exit->link && exit->link->isBroken();
    QPalette colors;
    colors.setColor(QPalette::WindowText, isBroken ? themeColors().error : themeColors().mutedText);
    remark_->setPalette(colors);
    remark_->setText(exit->remark);
    convention_->setText(tr("Read by a convention: %1").arg(exit->convention));
    search_->setEnabled(zone != nullptr);
    pick_->setEnabled(zone != nullptr);
    // One that waits for its check is checked first.
    follow_->setEnabled(!exit->link || exit->link->to);
    wayBack_->setEnabled(!exit->link || (exit->link->to && !isBroken));
}

} // namespace zonesmith
