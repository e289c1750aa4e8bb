#include "routes_panel.h"

#include "plain_text.h"
#include "route_section.h"
#include "verdicts.h"

#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace zonesmith {

RoutesPanel::RoutesPanel(Document& document, QWidget* parent)
    : QScrollArea(parent), section_(new RouteSection(document)),
      invitation_(plainLabel(tr("To prove that a player can't skip a zone, select it, choose Test ▸ Can't Be Bypassed, "
                                "and click the start and the goal."))) {
    setAccessibleName(tr("Routes"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    QLabel* limits = plainLabel(tr("The body moves freely in the plane. Jumping and gravity are not considered."));
    limits->setForegroundRole(QPalette::PlaceholderText);
    limits->setWordWrap(true);
    invitation_->setWordWrap(true);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 8, 10, 10);
    column->addWidget(invitation_);
    column->addWidget(section_);
    column->addWidget(limits);
    column->addStretch();
    setWidget(page);

    followChecks(document, this, &RoutesPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &RoutesPanel::refresh);
    connect(&document.spotlight(), &Spotlight::moved, this, &RoutesPanel::refresh);
    refresh();
}

// A field commits as it loses focus, which would reach a panel that is half destroyed.
RoutesPanel::~RoutesPanel() { section_->dropTyping(); }

void RoutesPanel::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void RoutesPanel::refresh() {
    section_->refresh();
    invitation_->setVisible(section_->isHidden());
}

} // namespace zonesmith
