#include "row_fixes.h"

#include "icons.h"
#include "message_list.h"
#include "plain_text.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace zonesmith {

RowFixes::RowFixes(MessageList& list) : fix_(new QPushButton), more_(new QToolButton) {
    fix_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Ignored);
    more_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    more_->setIcon(icon("more"));
    more_->setAutoRaise(true);
    more_->setAccessibleName(tr("Other fixes, and Dismiss"));
    more_->setToolTip(more_->accessibleName());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addStretch();
    row->addWidget(fix_);
    row->addWidget(more_);
    // A button that goes with its problem would pass the keyboard on to the filter.
    connect(fix_, &QPushButton::clicked, &list, qOverload<>(&QWidget::setFocus));
    connect(more_, &QToolButton::clicked, &list, qOverload<>(&QWidget::setFocus));
    connect(fix_, &QPushButton::clicked, this, &RowFixes::fixRequested);
    connect(more_, &QToolButton::clicked, this,
            [this] { Q_EMIT menuRequested(mapToParent(more_->geometry().bottomLeft())); });
    list.setRowControls(*this);
}

void RowFixes::offer(const QString& fix, bool hasMenu) {
    fix_->setAccessibleName(fix);
    fix_->setToolTip(plainToolTip(fix));
    fix_->setVisible(!fix.isEmpty());
    more_->setVisible(hasMenu);
    fitText();
}

void RowFixes::resizeEvent(QResizeEvent* /*event*/) { fitText(); }

void RowFixes::fitText() {
    constexpr int padding = 20;
    const int room = width() - more_->sizeHint().width() - padding;
    fix_->setText(plainMenuText(fontMetrics().elidedText(fix_->accessibleName(), Qt::ElideMiddle, room)));
}

} // namespace zonesmith
