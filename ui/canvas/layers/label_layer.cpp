#include "label_layer.h"

#include "door_layer.h"
#include "drawing.h"
#include "probe_layer.h"
#include "zonesmith/geometry/containment.h"

namespace zonesmith {
namespace {

/// Places to try for a label, the best first: all inside the zone and in view.
std::vector<Vec2> labelPlaces(const Shape& shape, const Box& bounds, const Box& view) {
    const Box seen{{std::max(bounds.min.x, view.min.x), std::max(bounds.min.y, view.min.y)},
                   {std::min(bounds.max.x, view.max.x), std::min(bounds.max.y, view.max.y)}};
    std::vector<Vec2> places;
    for (const Vec2 share : {Vec2{0.5, 0.5},
                             {0.5, 0.25},
                             {0.5, 0.75},
                             {0.25, 0.5},
                             {0.75, 0.5},
                             {0.25, 0.25},
                             {0.75, 0.75},
                             {0.5, 0.1},
                             {0.5, 0.9}}) {
        const Vec2 place = seen.min + Vec2{seen.width() * share.x, seen.height() * share.y};
        if (contains(shape, place)) {
            places.push_back(place);
        }
    }
    return places;
}

bool drawIfClear(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
                 std::vector<QRectF>& taken) {
    if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(rect); })) {
        return false;
    }
    drawTag(painter, rect, text, color);
    taken.push_back(rect.adjusted(-3, -3, 3, 3));
    return true;
}

/// The squares that probes, markers, doors' signs and the marks of problems cover, which labels keep clear of.
std::vector<QRectF> placesOfSymbols(const QPainter& painter, const Document& document, const Camera& camera,
                                    const std::vector<Slot>& probes) {
    constexpr std::size_t mostProblems = 200;
    std::vector<QRectF> taken;
    const auto take = [&](Vec2 at) { taken.emplace_back(camera.toScreen(at) - QPointF(9, 9), QSizeF(18, 18)); };
    for (const Slot probe : probes) {
        take(document.level().probes[probe].at);
    }
    for (const DoorSymbol& symbol : doorSymbolsIn(painter, camera, document)) {
        take(camera.toWorld(symbol.at));
        if (!symbol.text.isEmpty()) {
            taken.push_back(symbol.tag);
        }
    }
    for (const Problem& problem :
         std::span(document.problems()).first(std::min(document.problems().size(), mostProblems))) {
        if (!problem.marks.empty()) {
            const Mark& mark = problem.marks.front();
            take(mark.kind == Mark::Kind::Line ? midpoint(mark.at, mark.to) : mark.at);
        }
    }
    return taken;
}

/// Below the symbol, or else above or beside it. Of a crowd, only the selected are named.
void nameProbes(QPainter& painter, const Camera& camera, const Document& document, std::vector<Slot> probes,
                std::vector<QRectF>& taken) {
    constexpr std::size_t mostNamed = 80;
    constexpr double gap = 13;
    constexpr QColor probeNameColor(190, 225, 255);
    if (probes.size() > mostNamed) {
        std::erase_if(probes, [&](Slot probe) { return !document.selection().hasProbe(probe); });
        taken.clear(); // They would find no clear place.
    }
    if (probes.size() > mostNamed) {
        return;
    }
    const Level& level = document.level();
    for (const Slot slot : probes) {
        const Probe& probe = level.probes[slot];
        const std::string& text = probe.isMarker && probe.name.empty() ? probe.type : probe.name;
        const QColor color = probe.isMarker ? QColor(Qt::white) : probeNameColor;
        const QString name = painter.fontMetrics().elidedText(toQt(text), Qt::ElideRight, 160);
        const QRectF tag = tagRect(painter, camera.toScreen(probe.at), name);
        const QPointF down(0, tag.height() / 2 + gap);
        const QPointF across(tag.width() / 2 + gap, 0);
        for (const QPointF offset : {down, -down, across, -across}) {
            if (name.isEmpty() || drawIfClear(painter, tag.translated(offset), name, color, taken)) {
                break;
            }
        }
    }
}

} // namespace

LabelLayer::LabelLayer(Document& document, const Preferences& preferences)
    : document_(&document), preferences_(&preferences), largeZones_(document.index()) {
    connect(&document, &Document::changed, this, [this](const Change& change) { largeZones_.update(change); });
}

LabelLayer::Label LabelLayer::labelFor(const QPainter& painter, const QString& name) {
    constexpr int widestLabel = 180;
    constexpr qsizetype mostKept = 4000;
    if (font_ != painter.font() || labels_.size() > mostKept) {
        font_ = painter.font();
        labels_.clear();
    }
    Label& label = labels_[name];
    if (label.text.isNull()) {
        label.text = painter.fontMetrics().elidedText(name, Qt::ElideRight, widestLabel);
        label.size = tagRect(painter, {}, label.text).size();
    }
    return label;
}

void LabelLayer::draw(QPainter& painter, const Camera& camera) {
    if (!preferences_->isOn(options::showLabels)) {
        return;
    }
    constexpr double leastPixels = 30;
    constexpr std::size_t mostLabels = 200;
    const LevelIndex& index = document_->index();
    const Box view = camera.visible();
    const auto sizeOf = [&](Slot slot) { return std::max(index.bounds(slot).width(), index.bounds(slot).height()); };

    std::vector<Slot> named = largeZones_.find(view, leastPixels / camera.zoom);
    std::erase_if(named, [&](Slot slot) {
        const Zone& zone = document_->level().zones[slot];
        return zone.name.empty() || !document_->level().settings.isVisible(zone.layer);
    });
    // Small zones choose first, having the fewest places to choose from.
    std::ranges::stable_sort(named, {},
                             [&](Slot slot) { return std::pair(!document_->selection().hasZone(slot), sizeOf(slot)); });
    named.resize(std::min(named.size(), mostLabels));

    const std::vector<Slot> probes = probesShown(*document_, camera);
    std::vector<QRectF> taken = placesOfSymbols(painter, *document_, camera, probes);
    for (const Slot slot : named) {
        const Zone& zone = document_->level().zones[slot];
        const Label label = labelFor(painter, toQt(zone.name));
        for (const Vec2 place : labelPlaces(zone.shape, index.bounds(slot), view)) {
            if (drawIfClear(painter, tagRect(camera.toScreen(place), label.size), label.text, Qt::white, taken)) {
                break;
            }
        }
    }
    nameProbes(painter, camera, *document_, probes, taken);
}

} // namespace zonesmith
