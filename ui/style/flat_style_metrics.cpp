#include "flat_style.h"
#include "icons.h"

#include <QLineEdit>
#include <QStyleOption>
#include <QTabBar>

namespace zonesmith {

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QTabBar*>(widget)) {
        widget->setAttribute(Qt::WA_Hover);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ToolBarIconSize: return 22;
    case PM_ToolBarItemMargin:
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarSeparatorExtent:
    case PM_ScrollBarExtent: return 11;
    case PM_DockWidgetSeparatorExtent:
    case PM_DockWidgetTitleMargin:
    case PM_SplitterWidth: return 5;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return 16;
    case PM_MenuVMargin: return 4;
    case PM_MenuPanelWidth: return 1;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_ItemView_ActivateItemOnSingleClick: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Table_GridLineColor: return option ? static_cast<int>(option->palette.color(QPalette::Mid).rgba()) : 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto padded = [&](int padding) { return size.expandedTo({0, option->fontMetrics.height() + padding}); };
    switch (type) {
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
    case CT_PushButton: return padded(10);
    case CT_ItemViewItem:
    case CT_HeaderSection: return padded(8);
    case CT_TabBarTab: return padded(14);
    case CT_ToolButton: return size + QSize(3, 3);
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        return item && item->menuItemType == QStyleOptionMenuItem::Separator ? size.expandedTo({0, 9}) : padded(10);
    }
    default: return size;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl subControl,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar) {
        return QProxyStyle::subControlRect(control, option, subControl, widget);
    }
    // Scroll bars have no arrows, so the groove is the whole bar.
    const bool horizontal = bar->orientation == Qt::Horizontal;
    const int whole = horizontal ? bar->rect.width() : bar->rect.height();
    const double total = static_cast<double>(bar->maximum) - bar->minimum + bar->pageStep;
    const int thumb = std::min(whole, std::max(28, total > 0 ? static_cast<int>(bar->pageStep / total * whole) : 0));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, whole - thumb, bar->upsideDown);
    const auto stretch = [&](int from, int extent) {
        return visualRect(bar->direction, bar->rect,
                          horizontal ? QRect(from, 0, extent, bar->rect.height())
                                     : QRect(0, from, bar->rect.width(), extent));
    };
    switch (subControl) {
    case SC_ScrollBarGroove: return stretch(0, whole);
    case SC_ScrollBarSubPage: return stretch(0, start);
    case SC_ScrollBarSlider: return stretch(start, thumb);
    case SC_ScrollBarAddPage: return stretch(start + thumb, whole - start - thumb);
    default: return {};
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* field = qobject_cast<const QLineEdit*>(widget);
    return element == SE_LineEditContents && field && field->hasFrame() ? rect.adjusted(3, 0, -3, 0) : rect;
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return icon(QStringLiteral("close"));
    case SP_TitleBarNormalButton: return icon(QStringLiteral("duplicate"));
    case SP_ToolBarHorizontalExtensionButton: return icon(QStringLiteral("chevron-right"));
    case SP_ToolBarVerticalExtensionButton: return icon(QStringLiteral("chevron-down"));
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace zonesmith
