#pragma once

#include <QColor>

namespace zonesmith {

enum class Theme : std::uint8_t { System, Light, Dark };

/// The colours that a QPalette has no role for.
struct ThemeColors {
    QColor canvas;
    QColor grid;
    QColor accent; ///< Selection, handles and the tool in hand.
    QColor error;
    QColor warning;
    QColor success;
    QColor mutedText;
};

/// Styles the whole application. Every widget then gets a QEvent::PaletteChange.
void applyTheme(Theme theme);

[[nodiscard]] const ThemeColors& themeColors();

[[nodiscard]] inline QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace zonesmith
