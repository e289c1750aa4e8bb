#include "convexity_section.h"

#include "icons.h"
#include "plain_text.h"
#include "theme.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>

namespace zonesmith {

ConvexitySection::ConvexitySection(Document& document)
    : InspectorSection(document, tr("Convexity")), mark_(new QLabel), verdict_(plainLabel()),
      split_(new QCheckBox(tr("Split into convex parts"))) {
    verdict_->setObjectName(QStringLiteral("verdict"));
    verdict_->setWordWrap(true);
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(mark_, 0, Qt::AlignTop);
    line->addWidget(verdict_, 1);
    addRow(row);

    split_->setAccessibleName(split_->text());
    split_->setToolTip(tr("The zone keeps its outline and may be concave. Games get it as convex parts."));
    addRow(split_);
    connect(split_, &QCheckBox::clicked, this, &ConvexitySection::setSplit);
}

bool ConvexitySection::applies() const { return !selection().zones.empty(); }

void ConvexitySection::showValues() {
    if (const Zone* zone = onlyZone()) {
        showVerdictOn(zone->shape);
    } else {
        showTally();
    }
    showSplit();
}

void ConvexitySection::showVerdictOn(const Shape& shape) {
    switch (document().index().verdict(selection().zones.front())) {
    case Verdict::Convex: return showVerdict(true, tr("Convex"));
    case Verdict::SelfIntersecting: return showVerdict(false, tr("Self-intersecting: edges cross or touch"));
    case Verdict::Degenerate: return showVerdict(false, tr("Degenerate: it has no area"));
    case Verdict::Concave: break;
    }
    if (shape.split) {
        showVerdict(true, tr("Concave, and split for games"));
    } else if (hasOnlyRoundingDents(shape, level().settings.precision)) {
        showVerdict(true, tr("Convex, within the level's precision"));
    } else {
        const std::size_t reflex = judgeShape(shape).reflex.size();
        showVerdict(false,
                    reflex == 1 ? tr("Concave: 1 reflex vertex") : tr("Concave: %L1 reflex vertices").arg(reflex));
    }
}

void ConvexitySection::showTally() {
    const auto faulty = std::ranges::count_if(selection().zones, [&](Slot zone) {
        const Shape& shape = level().zones[zone].shape;
        if (document().index().verdict(zone) == Verdict::Concave) {
            return !shape.split && !hasOnlyRoundingDents(shape, level().settings.precision);
        }
        return !document().index().isUsable(zone);
    });
    showVerdict(faulty == 0, faulty == 0 ? tr("All are convex or split")
                                         : tr("Shape errors in %L1 of %L2").arg(faulty).arg(selection().zones.size()));
}

void ConvexitySection::showVerdict(bool sound, const QString& text) {
    const QIcon mark = sound ? icon(QStringLiteral("check"), themeColors().success)
                             : icon(QStringLiteral("error"), themeColors().error);
    mark_->setPixmap(mark.pixmap({16, 16}, devicePixelRatio()));
    verdict_->setText(text);
}

void ConvexitySection::showSplit() {
    bool anySplit = false;
    bool anyWhole = false;
    for (const Slot zone : selection().zones) {
        if (const Shape& shape = level().zones[zone].shape; shape.kind == ShapeKind::Polygon) {
            (shape.split ? anySplit : anyWhole) = true;
        }
    }
    showRow(split_, anySplit || anyWhole);
    split_->setTristate(anySplit && anyWhole);
    const Qt::CheckState whenSplit = anyWhole ? Qt::PartiallyChecked : Qt::Checked;
    split_->setCheckState(anySplit ? whenSplit : Qt::Unchecked);
}

void ConvexitySection::setSplit(bool split) {
    edit(split ? tr("Split into Convex Parts") : tr("Stop Splitting"), [&](Edit& draft) {
        for (const Slot zone : selection().zones) {
            if (draft.zones[zone].shape.kind == ShapeKind::Polygon) {
                draft.zones.modify(zone).shape.split = split;
            }
        }
    });
}

} // namespace zonesmith
