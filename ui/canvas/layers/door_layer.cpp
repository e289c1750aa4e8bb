#include "door_layer.h"

#include "crowding.h"
#include "document.h"
#include "drawing.h"
#include "level_doors.h"

#include <QPainter>

#include <map>

namespace zonesmith {
namespace {

DoorSign signOf(const LevelDoors::Exit& exit) {
    if (!exit.link || exit.link->state == LinkState::Unknown) {
        return DoorSign::Unchecked;
    }
    return exit.link->isBroken() ? DoorSign::Broken : DoorSign::Door;
}

/// An item may have moved since the door was looked up.
Vec2 presentArrival(const Level& level, const Spot& spot) {
    return spot.item ? arrivalAt(level, *spot.item) : spot.at.value_or(Vec2{});
}

} // namespace

std::vector<DoorSymbol> doorSymbolsIn(const QPainter& painter, const Camera& camera, const Document& document) {
    const Level& level = document.level();
    const LevelDoors& doors = document.doors();
    std::vector<DoorSymbol> symbols;
    if (doors.exits().empty() && doors.arrivals().empty()) {
        return symbols;
    }
    const bool namesOne = document.selection().zones.size() + document.selection().probes.size() == 1;
    Crowding crowding(camera.size, 8);
    const auto add = [&](const Spot& spot, DoorSign sign, const std::function<QString()>& text) {
        const std::optional<ItemRef> item = spot.item;
        if (item && (!level.settings.isVisible(layerOf(level, *item)) ||
                     !camera.visible(30).intersects(document.itemBounds(*item)))) {
            return;
        }
        // Above a marker, to leave its star in sight.
        const QPointF at = camera.toScreen(presentArrival(level, spot)) - QPointF(0, item && item->isMarker ? 17 : 0);
        const bool isNamed = item && namesOne && document.selection().has(*item);
        if (!crowding.claim(at) && !isNamed) {
            return;
        }
        DoorSymbol& symbol = symbols.emplace_back(DoorSymbol{.at = at, .sign = sign, .text = {}, .tag = {}});
        if (isNamed) {
            // Below the handles of a small zone.
            const double bottom = std::min(camera.toScreen(document.itemBounds(*item)).bottom() + 24, at.y() + 70);
            symbol.text = painter.fontMetrics().elidedText(text(), Qt::ElideMiddle, 260);
            symbol.tag = tagRect(painter, {at.x(), item->isMarker ? at.y() - 21 : bottom}, symbol.text);
        }
    };
    for (const bool broken : {true, false}) {
        for (const auto& door : doors.exits()) {
            if (const DoorSign sign = signOf(door.second); (sign == DoorSign::Broken) == broken) {
                add({.level = 0, .item = door.first, .at = {}}, sign, [&] { return "→ " + door.second.destination; });
            }
        }
    }
    std::map<ItemRef, QStringList> origins;
    for (const LevelDoors::Arrival& arrival : doors.arrivals()) {
        if (!arrival.at.item) {
            add(arrival.at, DoorSign::Arrival, {});
        } else if (!doors.exitOf(*arrival.at.item)) {
            origins[*arrival.at.item].append(arrival.from);
        }
    }
    for (auto& place : origins) {
        add({.level = 0, .item = place.first, .at = {}}, DoorSign::Arrival, [&] {
            place.second.removeDuplicates();
            return Document::tr("from %1").arg(place.second.join(", "));
        });
    }
    return symbols;
}

DoorLayer::DoorLayer(Document& document) : document_(&document) {
    connect(&document.doors(), &LevelDoors::changed, this, [this] { update(); });
}

void DoorLayer::draw(QPainter& painter, const Camera& camera) {
    const Level& level = document_->level();
    const LevelDoors& doors = document_->doors();
    const std::size_t own = doors.number().value_or(0);
    for (const LevelDoors::Arrival& arrival : doors.arrivals()) {
        if (arrival.door.level == own && document_->selection().has(*arrival.door.item)) {
            drawCasedLine(painter, camera.toScreen(arrivalAt(level, *arrival.door.item)),
                          camera.toScreen(presentArrival(level, arrival.at)), doorColor, 2);
        }
    }
    const std::vector<DoorSymbol> symbols = doorSymbolsIn(painter, camera, *document_);
    for (auto symbol = symbols.rbegin(); symbol != symbols.rend(); ++symbol) {
        drawDoorSign(painter, symbol->at, symbol->sign);
    }
    for (const DoorSymbol& symbol : symbols) {
        if (!symbol.text.isEmpty()) {
            drawTag(painter, symbol.tag, symbol.text,
                    symbol.sign == DoorSign::Broken ? QColor(255, 170, 174) : QColor(222, 204, 255));
        }
    }
}

} // namespace zonesmith
