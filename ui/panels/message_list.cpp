#include "message_list.h"

#include "icons.h"
#include "theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace zonesmith {
namespace {

class MessageDelegate : public QStyledItemDelegate {
public:
    explicit MessageDelegate(MessageList* view) : QStyledItemDelegate(view), view_(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        int height = 2 * option.fontMetrics.height() + 1;
        if (!index.data(MessageList::detailRole).isValid()) {
            QTextLayout layout(index.data().toString(), fontOf(option, index));
            const int depth = (view_->rootIsDecorated() ? 1 : 0) + (index.parent().isValid() ? 1 : 0);
            height = wrap(layout, view_->viewport()->width() - depth * view_->indentation() - indentOf(index) -
                                      textLeft - padding - view_->roomForControls());
        }
        return {textLeft, height + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QFontMetrics& metrics = option.fontMetrics;
        QRect text =
            option.rect.adjusted(indentOf(index) + textLeft, padding, -padding - view_->roomForControls(), -padding);
        painter->save();
        // A tint rather than the full highlight, on which coloured icons and badges would be lost.
        painter->fillRect(option.rect, option.palette.base());
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = themeColors().accent;
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), tint);
            tint.setAlpha(view_->hasFocus() ? 60 : 36);
            painter->fillRect(option.rect, tint);
        }
        const QRect iconRect(option.rect.left() + 8, text.top() + (metrics.height() - iconSide) / 2, iconSide,
                             iconSide);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, iconRect.translated(indentOf(index), 0));
        if (const QVariant isOpen = index.data(MessageList::isOpenRole); isOpen.isValid()) {
            icon(isOpen.toBool() ? "chevron-down" : "chevron-right").paint(painter, iconRect);
        }

        painter->setFont(option.font);
        const auto drawElided = [&](const QString& words, const QColor& color, Qt::Alignment alignment) {
            painter->setPen(color);
            painter->drawText(text, static_cast<int>(alignment) | Qt::TextSingleLine,
                              metrics.elidedText(words, Qt::ElideRight, text.width()));
        };
        const QColor textColor = option.palette.color(QPalette::Text);
        if (const QVariant detail = index.data(MessageList::detailRole); detail.isValid()) {
            const QString badge = index.data(MessageList::badgeRole).toString();
            drawElided(detail.toString(), themeColors().mutedText, Qt::AlignBottom);
            drawElided(badge, index.data(MessageList::badgeColorRole).value<QColor>(), Qt::AlignRight);
            text.setRight(text.right() - metrics.horizontalAdvance(badge) - padding);
            drawElided(index.data().toString(), textColor, Qt::AlignTop);
        } else {
            QTextLayout layout(index.data().toString(), fontOf(option, index));
            wrap(layout, text.width());
            painter->setPen(textColor);
            layout.draw(painter, text.topLeft());
        }
        painter->restore();
    }

private:
    static constexpr int padding = 5;
    static constexpr int iconSide = 18;
    static constexpr int textLeft = 32;

    static int indentOf(const QModelIndex& index) {
        return index.data(MessageList::isOpenRole).isValid() || index.data(MessageList::isWithinGroupRole).toBool()
                   ? iconSide + 4
                   : 0;
    }

    static QFont fontOf(const QStyleOptionViewItem& option, const QModelIndex& index) {
        const QVariant own = index.data(Qt::FontRole);
        return own.isValid() ? own.value<QFont>().resolve(option.font) : option.font;
    }

    /// Returns the height.
    static int wrap(QTextLayout& layout, int width) {
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        double height = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::max(width, textLeft));
            line.setPosition({0, height});
            height += line.height();
        }
        layout.endLayout();
        return qRound(height);
    }

    MessageList* view_;
};

} // namespace

MessageList::MessageList(const QString& accessibleName, QString emptyText, QWidget* parent)
    : QTreeView(parent), emptyText_(std::move(emptyText)) {
    setAccessibleName(accessibleName);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setItemDelegate(new MessageDelegate(this));
}

void MessageList::setEmptyText(const QString& text) {
    if (text != emptyText_) {
        emptyText_ = text;
        viewport()->update();
    }
}

void MessageList::setRowControls(QWidget& controls) {
    controls_ = &controls;
    controls.setParent(viewport());
    placeControls();
}

int MessageList::roomForControls() const {
    return controls_ ? std::min(viewport()->width() * 2 / 5, 33 * fontMetrics().horizontalAdvance(u'0')) : 0;
}

void MessageList::placeControls() {
    if (controls_) {
        const QRect row = visualRect(currentIndex());
        controls_->setGeometry(viewport()->width() - roomForControls(), row.top() + 1, roomForControls() - 2,
                               fontMetrics().height() + 8);
        controls_->setVisible(row.isValid());
    }
}

void MessageList::updateGeometries() {
    QTreeView::updateGeometries();
    placeControls();
}

void MessageList::scrollContentsBy(int across, int down) {
    QTreeView::scrollContentsBy(across, down);
    placeControls();
}

void MessageList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    placeControls();
}

void MessageList::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(themeColors().mutedText);
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
    }
}

void MessageList::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        setColumnWidth(0, event->size().width());
        scheduleDelayedItemsLayout();
    }
}

void MessageList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete)) {
        Q_EMIT deletePressed();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

} // namespace zonesmith
