#include "check_strip.h"

#include "plain_text.h"
#include "project_session.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace zonesmith {

CheckStrip::CheckStrip(ProjectSession& session, QWidget* parent)
    : QWidget(parent), session_(&session), message_(plainLabel()), bar_(new QProgressBar),
      button_(new QPushButton(tr("Stop"))) {
    message_->setObjectName("gameCheckState");
    message_->setWordWrap(true);
    message_->setMinimumWidth(1);
    bar_->setAccessibleName(tr("Progress of the check"));
    bar_->setTextVisible(false);
    bar_->setMaximumHeight(6);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 6, 6);
    grid->setVerticalSpacing(2);
    grid->addWidget(message_, 0, 0);
    grid->addWidget(bar_, 1, 0);
    grid->addWidget(button_, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);

    constexpr int tickMilliseconds = 500;
    ticking_.setInterval(tickMilliseconds);
    connect(&ticking_, &QTimer::timeout, this, &CheckStrip::refresh);
    connect(&session, &ProjectSession::statusChanged, this, &CheckStrip::follow);
    connect(button_, &QPushButton::clicked, this,
            [this] { session_->isStopped() ? session_->resume() : session_->stop(); });
    hide();
}

void CheckStrip::follow() {
    const bool isRunning = session_->isChecking() && !session_->isStopped();
    if (!isRunning || !isHidden()) {
        refresh();
    }
    // It starts afresh at each report, so that a run of quick checks does not bring the strip up.
    isRunning ? ticking_.start() : ticking_.stop();
}

void CheckStrip::refresh() {
    const QString trouble = session_->trouble();
    const bool isStopped = session_->isStopped();
    if (!trouble.isEmpty()) {
        message_->setText(trouble);
    } else {
        message_->setText(isStopped ? tr("Checking is stopped.") : tr("Checking the game…"));
    }
    bar_->setVisible(session_->isChecking() && !isStopped);
    bar_->setValue(qRound(session_->share() * bar_->maximum()));
    button_->setText(isStopped ? tr("Resume") : tr("Stop"));
    button_->setVisible(session_->isChecking());
    setVisible(session_->isChecking() || !trouble.isEmpty());
}

} // namespace zonesmith
