#include "flat_style.h"

#include "icons.h"
#include "theme.h"

#include <QPainter>
#include <QStyleOption>

namespace zonesmith {
namespace {

bool is(const QStyleOption& option, QStyle::State state) { return option.state.testAnyFlags(state); }
bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
}

/// A wash of the text colour, which shows on any background in either theme.
QColor wash(const QStyleOption& option, int alpha) { return faded(option.palette.color(QPalette::WindowText), alpha); }

void drawRounded(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline = Qt::transparent,
                 double radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawDivider(QPainter& painter, const QStyleOption& option, const QRect& rect, Qt::Edge edge) {
    const bool horizontal = edge == Qt::TopEdge || edge == Qt::BottomEdge;
    painter.fillRect(edge == Qt::RightEdge ? rect.right() : rect.left(),
                     edge == Qt::BottomEdge ? rect.bottom() : rect.top(), horizontal ? rect.width() : 1,
                     horizontal ? 1 : rect.height(), option.palette.mid());
}

void drawOutline(QPainter& painter, const QStyleOption& option) {
    for (const Qt::Edge edge : {Qt::TopEdge, Qt::BottomEdge, Qt::LeftEdge, Qt::RightEdge}) {
        drawDivider(painter, option, option.rect, edge);
    }
}

void drawGlyph(QPainter& painter, const QStyleOption& option, const QRect& rect, const QString& name, int size) {
    icon(name).paint(&painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {size, size}, rect),
                     Qt::AlignCenter, is(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

QColor outlineOf(const QStyleOption& option) {
    if (is(option, QStyle::State_HasFocus)) {
        return themeColors().accent;
    }
    return option.palette.color(is(option, QStyle::State_Enabled) ? QPalette::Dark : QPalette::Mid);
}

void drawField(QPainter& painter, const QStyleOption& option) {
    drawRounded(painter, option.rect, option.palette.color(QPalette::Base), outlineOf(option));
}

void drawButton(QPainter& painter, const QStyleOption& option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool lit = is(option, QStyle::State_Enabled) && (isDefault || is(option, QStyle::State_On));
    drawRounded(painter, option.rect, option.palette.color(lit ? QPalette::Highlight : QPalette::Button),
                outlineOf(option));
    if (is(option, QStyle::State_Sunken) || isHovered(option)) {
        drawRounded(painter, option.rect, wash(option, is(option, QStyle::State_Sunken) ? 34 : 14));
    }
}

void drawToolButton(QPainter& painter, const QStyleOption& option) {
    if (!is(option, QStyle::State_AutoRaise)) {
        drawButton(painter, option);
    } else if (is(option, QStyle::State_On)) {
        drawRounded(painter, option.rect, faded(themeColors().accent, 44), faded(themeColors().accent, 130));
    } else if (is(option, QStyle::State_Sunken) || isHovered(option)) {
        drawRounded(painter, option.rect, wash(option, is(option, QStyle::State_Sunken) ? 44 : 22));
    }
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    if (!is(option, QStyle::State_On | QStyle::State_NoChange)) {
        drawField(painter, option);
        return;
    }
    const QColor fill = is(option, QStyle::State_Enabled) ? themeColors().accent : option.palette.color(QPalette::Dark);
    drawRounded(painter, option.rect, fill, fill);
    icon(is(option, QStyle::State_On) ? QStringLiteral("check") : QStringLiteral("remove"),
         option.palette.color(QPalette::Base))
        .paint(&painter, option.rect);
}

void drawDockTitle(QPainter& painter, const QStyleOptionDockWidget& dock, const QRect& textRect) {
    painter.save();
    QFont font = painter.font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(dock.palette.color(QPalette::WindowText));
    const QRect text = textRect.adjusted(4, 0, 0, 0);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextHideMnemonic,
                     painter.fontMetrics().elidedText(dock.title, Qt::ElideRight, text.width()));
    painter.restore();
    drawDivider(painter, dock, dock.rect, Qt::BottomEdge);
}

void drawTab(QPainter& painter, const QStyleOptionTab& tab) {
    const bool selected = is(tab, QStyle::State_Selected);
    if (selected || isHovered(tab)) {
        painter.fillRect(tab.rect, wash(tab, 12));
    }
    if (selected) {
        const int y = tab.shape == QTabBar::RoundedSouth ? tab.rect.top() : tab.rect.bottom() - 1;
        painter.fillRect(tab.rect.left(), y, tab.rect.width(), 2, themeColors().accent);
    }
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const QColor accent = is(option, QStyle::State_Enabled) ? themeColors().accent : outlineOf(option);
    QRectF groove(option.rect.left() + 1, handle.center().y() - 2.5, option.rect.width() - 2, 5);
    drawRounded(painter, groove, option.palette.color(QPalette::Dark), Qt::transparent, 2);
    groove.setRight(handle.center().x());
    drawRounded(painter, groove, accent, Qt::transparent, 2);
    drawRounded(painter, QRectF(handle.center() - QPointF(7, 7), QSizeF(14, 14)),
                is(option, QStyle::State_HasFocus) ? accent : option.palette.color(QPalette::Button), accent, 7);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand: return drawButton(*painter, *option);
    case PE_PanelButtonTool:
    case PE_IndicatorButtonDropDown: return drawToolButton(*painter, *option);
    case PE_IndicatorCheckBox: return drawCheckBox(*painter, *option);
    case PE_IndicatorTabClose:
        if (isHovered(*option)) {
            drawRounded(*painter, rect, wash(*option, 30));
        }
        return drawGlyph(*painter, *option, rect, QStringLiteral("close"), 14);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0) {
            return drawField(*painter, *option);
        }
        break;
    case PE_Frame:
    case PE_FrameMenu:
    case PE_FrameTabWidget: return drawOutline(*painter, *option);
    case PE_PanelMenu: return painter->fillRect(rect, option->palette.base());
    case PE_PanelStatusBar: return drawDivider(*painter, *option, rect, Qt::TopEdge);
    case PE_IndicatorToolBarSeparator:
        return is(*option, State_Horizontal)
                   ? drawDivider(*painter, *option, rect.adjusted(rect.width() / 2, 5, 0, -5), Qt::LeftEdge)
                   : drawDivider(*painter, *option, rect.adjusted(5, rect.height() / 2, -5, 0), Qt::TopEdge);
    case PE_IndicatorDockWidgetResizeHandle: return drawControl(CE_Splitter, option, painter, widget);
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase: return;
    case PE_FrameFocusRect:
        // On a selected row the ring would look like an open editor.
        if (is(*option, State_KeyboardFocusChange) && !option->state.testFlags(State_Item | State_Selected)) {
            drawRounded(*painter, rect, Qt::transparent, faded(themeColors().accent, 170), 2);
        }
        return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& rect = option->rect;
    switch (element) {
    case CE_ToolBar:
        painter->fillRect(rect, option->palette.window());
        if (const auto* bar = qstyleoption_cast<const QStyleOptionToolBar*>(option); bar && bar->toolBarArea != 0) {
            drawDivider(*painter, *option, rect, is(*option, State_Horizontal) ? Qt::BottomEdge : Qt::RightEdge);
        }
        return;
    case CE_MenuBarEmptyArea: return painter->fillRect(rect, option->palette.window());
    case CE_MenuBarItem:
        painter->fillRect(rect, option->palette.window());
        if (is(*option, State_Selected)) {
            drawRounded(*painter, rect, wash(*option, 26));
        }
        // Fusion would add a bevel; the common style draws only the label.
        return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
    case CE_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty()) {
            return drawDivider(*painter, *option, rect.adjusted(6, rect.height() / 2, -6, 0), Qt::TopEdge);
        }
        break;
    case CE_Splitter:
        return painter->fillRect(rect.width() < rect.height() ? QRect(rect.center().x(), rect.top(), 1, rect.height())
                                                              : QRect(rect.left(), rect.center().y(), rect.width(), 1),
                                 isHovered(*option) ? themeColors().accent : option->palette.color(QPalette::Mid));
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, option->palette.window());
        return drawDivider(*painter, *option, rect, Qt::BottomEdge);
    case CE_DockWidgetTitle:
        if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
            dock && !dock->verticalTitleBar) {
            return drawDockTitle(*painter, *dock, subElementRect(SE_DockWidgetTitleBarText, option, widget));
        }
        break;
    case CE_TabBarTabShape:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option)) {
            return drawTab(*painter, *tab);
        }
        break;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto rectOf = [&](SubControl subControl) { return subControlRect(control, option, subControl, widget); };
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && slider) {
        painter->fillRect(option->rect, option->palette.window());
        if (slider->minimum < slider->maximum) {
            drawRounded(*painter, rectOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                        wash(*option, isHovered(*option) ? 130 : 70), Qt::transparent, 3);
        }
    } else if (control == CC_Slider && slider && slider->orientation == Qt::Horizontal) {
        drawSlider(*painter, *option, rectOf(SC_SliderHandle));
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawField(*painter, *option);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawGlyph(*painter, *option, rectOf(SC_SpinBoxUp), QStringLiteral("chevron-up"), 12);
            drawGlyph(*painter, *option, rectOf(SC_SpinBoxDown), QStringLiteral("chevron-down"), 12);
        }
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        (combo->editable ? drawField : drawButton)(*painter, *option);
        drawGlyph(*painter, *option, rectOf(SC_ComboBoxArrow), QStringLiteral("chevron-down"), 14);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace zonesmith
