#include "level_list_delegate.h"

#include "icons.h"
#include "level_list_model.h"
#include "theme.h"

#include <QPainter>

namespace zonesmith {
namespace {

constexpr int levelRowPadding = 4;

void paintLevelThumbnail(QPainter& painter, const QRect& frame, const QImage& picture) {
    painter.fillRect(frame, faded(themeColors().mutedText, 36));
    if (!picture.isNull()) {
        QRect fitted({}, picture.size().scaled(frame.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
        fitted.moveCenter(frame.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(fitted, picture);
    }
}

/// At the right of `line`, which it shortens.
void paintLevelCount(QPainter& painter, QRect& line, const QVariant& count, const QString& iconName,
                     const QColor& color) {
    if (count.toULongLong() == 0) {
        return;
    }
    const QString text = QString("%L1").arg(count.toULongLong());
    painter.setPen(color);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, text);
    line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(text) - 2);
    const int side = line.height() - 2;
    icon(iconName, color).paint(&painter, QRect(line.right() - side, line.top() + 1, side, side));
    line.setRight(line.right() - side - levelRowPadding);
}

} // namespace

QSize LevelListDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {1, 2 * option.fontMetrics.height() + 3 * levelRowPadding};
}

void LevelListDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const ThemeColors& colors = themeColors();
    painter->save();
    painter->setFont(option.font);
    painter->fillRect(option.rect, option.palette.base());
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, faded(colors.accent, option.state.testFlag(QStyle::State_HasFocus) ? 60 : 36));
        painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colors.accent);
    }
    const QRect inner = option.rect.adjusted(8, levelRowPadding, -6, -levelRowPadding);
    const QRect frame(inner.topLeft(), QSize(inner.height() * 3 / 2, inner.height()));
    paintLevelThumbnail(*painter, frame, index.data(LevelListModel::thumbnailRole).value<QImage>());

    const QFontMetrics& metrics = option.fontMetrics;
    QRect line(QPoint(frame.right() + 9, inner.top() + 1), QPoint(inner.right(), inner.top() + metrics.height()));
    painter->setPen(colors.mutedText);
    painter->drawText(
        line.translated(0, metrics.height() + 1), Qt::TextSingleLine,
        metrics.elidedText(index.data(LevelListModel::detailRole).toString(), Qt::ElideRight, line.width()));
    paintLevelCount(*painter, line, index.data(LevelListModel::warningsRole), "warning", colors.warning);
    paintLevelCount(*painter, line, index.data(LevelListModel::errorsRole), "error", colors.error);
    painter->setPen(option.palette.color(QPalette::Text));
    painter->drawText(line, Qt::TextSingleLine,
                      metrics.elidedText(index.data().toString(), Qt::ElideMiddle, line.width()));
    painter->restore();
}

} // namespace zonesmith
