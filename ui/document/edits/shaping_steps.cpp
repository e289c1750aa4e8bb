#include "shaping_steps.h"

#include "leftovers.h"
#include "long_work.h"

namespace zonesmith {

QString refusalText(const Level& level, const shaping::Outcome& outcome) {
    using shaping::Refusal;
    const QString zone = outcome.culprit ? toQt(level.zones[*outcome.culprit].title()) : QString();
    switch (outcome.refusal) {
    case Refusal::TooFewZones: return Document::tr("Select two or more zones.");
    case Refusal::FaultyZone: return Document::tr("Zone \"%1\" crosses itself or has no area. Fix it first.").arg(zone);
    case Refusal::Apart: return Document::tr("These zones neither overlap nor share an edge.");
    case Refusal::NoOverlap: return Document::tr("These zones have no area in common.");
    case Refusal::NothingLeft: return Document::tr("Nothing would be left of zone \"%1\".").arg(zone);
    case Refusal::NotCrossed:
        return Document::tr(
            "Nothing was cut. Drag right across a zone; with a selection, only selected zones are cut.");
    case Refusal::NothingToDo: return Document::tr("That would leave the selected zones as they are.");
    case Refusal::Occupied: return Document::tr("There is a zone here already. Click an empty area between zones.");
    case Refusal::NotEnclosed: return Document::tr("Visible zones do not enclose this area.");
    case Refusal::TooManyNeighbours: return Document::tr("This area is open, or has too many zones around it to fill.");
    case Refusal::Failed:
        return Document::tr("The result would not be a sound shape within the level's precision and limits.");
    case Refusal::None: break;
    }
    return {};
}

void applyShaping(Document& document, const QString& action, const Shaping& operation) {
    shaping::Outcome outcome;
    if (!editAsLongWork(document, action, [&](Edit& edit) { outcome = operation(edit); })) {
        return;
    }
    if (outcome.succeeded()) {
        document.select({.zones = std::move(outcome.zones)});
        tellOfLeftovers(document, outcome.leftovers);
    } else {
        Q_EMIT document.notice(refusalText(document.level(), outcome));
    }
}

} // namespace zonesmith
