#include "label_layer.h"

#include "door_layer.h"
#include "drawing.h"
#include "label_room.h"
#include "pen.h"
#include "probe_layer.h"
#include "route_layer.h"
#include "zonesmith/geometry/containment.h"
#include <unordered_map>

namespace zonesmith {
namespace {

/// The squares that probes, markers, doors' signs and the marks of problems cover, which labels keep clear of.
std::vector<QRectF> placesOfSymbols(const QPainter& painter, const Document& document, const Camera& camera,
                                    const std::vector<Slot>& probes) {
    constexpr std::size_t mostProblems = 200;
    std::vector<QRectF> taken = placesOfRouteEnds(painter, camera, document.level());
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
            // Its badge.
            taken.push_back(taken.back().translated(17, -17));
        }
    }
    return taken;
}

const std::string& captionOfProbe(const Probe& probe) {
    return probe.isMarker && probe.name.empty() ? probe.type : probe.name;
}

/// Of a crowd, or of many that read alike, only the selected are named.
void nameProbes(QPainter& painter, const Camera& camera, Document& document, std::vector<Slot> probes,
                LabelRoom& room) {
    constexpr std::size_t mostNamed = 80;
    constexpr int mostAlike = 3;
    constexpr QColor probeNameColor(190, 225, 255);
    const Level& level = document.level();
    std::unordered_map<std::string_view, int> counts;
    for (const Slot slot : probes) {
        ++counts[captionOfProbe(level.probes[slot])];
    }
    std::erase_if(probes, [&, isCrowd = probes.size() > mostNamed](Slot slot) {
        const Probe& probe = level.probes[slot];
        return captionOfProbe(probe).empty() ||
               (!document.selection().hasProbe(slot) && (isCrowd || counts[captionOfProbe(probe)] > mostAlike ||
                                                         (probe.isMarker && document.pen().dims(probe.layer))));
    });
    if (probes.size() > mostNamed) {
        return;
    }
    for (const Slot slot : probes) {
        const Probe& probe = level.probes[slot];
        const QString name = painter.fontMetrics().elidedText(toQt(captionOfProbe(probe)), Qt::ElideRight, 160);
        if (const auto place =
                room.claimBeside(tagRect(camera.toScreen(probe.at), {16, 16}), tagRect(painter, {}, name).size())) {
            drawTag(painter, *place, name, probe.isMarker ? QColor(Qt::white) : probeNameColor);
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
    const std::vector<Slot>& selected = document_->selection().zones;
    const std::optional<Slot> alone = selected.size() == 1 ? std::optional(selected.front()) : std::nullopt;
    std::erase_if(named, [&](Slot slot) {
        const Zone& zone = document_->level().zones[slot];
        const bool isWanted = slot == alone || (deservesLabel(index, zone) && !document_->pen().dims(zone.layer));
        return !isWanted || !document_->level().settings.isVisible(zone.layer);
    });
    // Small zones choose first, having the fewest places to choose from.
    std::ranges::stable_sort(named, {},
                             [&](Slot slot) { return std::pair(!document_->selection().hasZone(slot), sizeOf(slot)); });
    named.resize(std::min(named.size(), mostLabels));

    const std::vector<Slot> probes = probesShown(*document_, camera);
    LabelRoom room(index, camera, placesOfSymbols(painter, *document_, camera, probes));
    for (const Slot slot : named) {
        const Label label = labelFor(painter, toQt(document_->level().zones[slot].title()));
        if (const std::optional<QRectF> place = room.claimFor(slot, label.size)) {
            drawTag(painter, *place, label.text);
        }
    }
    nameProbes(painter, camera, *document_, probes, room);
}

} // namespace zonesmith
