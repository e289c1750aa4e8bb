#include "routes_panel.h"

#include "plain_text.h"
#include "player_route_section.h"
#include "route_section.h"
#include "verdicts.h"

#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace zonesmith {

RoutesPanel::RoutesPanel(Document& document, QWidget* parent)
    : QScrollArea(parent), document_(&document), section_(new RouteSection(document)),
      playerSection_(new PlayerRouteSection(document)), limits_(plainLabel()),
      invitation_(plainLabel(tr("To prove that a player can't skip a zone, select it, choose Test ▸ Can't Be Bypassed, "
                                "and click the start and the goal."))) {
    setAccessibleName(tr("Routes"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    limits_->setForegroundRole(QPalette::PlaceholderText);
    limits_->setWordWrap(true);
    invitation_->setWordWrap(true);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 8, 10, 10);
    column->addWidget(invitation_);
    column->addWidget(section_);
    column->addWidget(playerSection_);
    column->addWidget(limits_);
    column->addStretch();
    setWidget(page);

    followChecks(document, this, &RoutesPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &RoutesPanel::refresh);
    connect(&document.spotlight(), &Spotlight::moved, this, &RoutesPanel::refresh);
    refresh();
}

// A field commits as it loses focus, which would reach a panel that is half destroyed.
RoutesPanel::~RoutesPanel() {
    section_->dropTyping();
    playerSection_->dropTyping();
}

void RoutesPanel::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void RoutesPanel::refresh() {
    section_->refresh();
    playerSection_->refresh();
    const Route* route = document_->spotlight().route();
    const bool isPlayers = route ? route->isPlayers : document_->level().settings.rules.player.has_value();
    limits_->setText(
        isPlayers ? tr("Answers hold for the player as it is set here. Moving platforms and enemies are not modelled.")
                  : tr("A disc moves freely in the plane, and knows no jumps, flags or doors. The player does."));
    invitation_->setVisible(section_->isHidden());
}

} // namespace zonesmith
