#include "theme.h"

#include "flat_style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace zonesmith {
namespace {

struct Scheme {
    QRgb window;
    QRgb base;
    QRgb alternateBase;
    QRgb button;
    QRgb line;
    QRgb outline;
    QRgb text;
    QRgb disabledText;
    QRgb selection;
    ThemeColors colors;
};

const Scheme& schemeFor(bool dark) {
    static const Scheme lightScheme{.window = 0xf3f4f6,
                                    .base = 0xffffff,
                                    .alternateBase = 0xf8f9fb,
                                    .button = 0xfdfdfe,
                                    .line = 0xd9dce2,
                                    .outline = 0xbfc4cd,
                                    .text = 0x20242b,
                                    .disabledText = 0xa3a8b1,
                                    .selection = 0xd0e2fb,
                                    .colors = {.canvas = QColor(0xe1e4e9),
                                               .grid = QColor(32, 36, 43, 40),
                                               .accent = QColor(0x1668dc),
                                               .error = QColor(0xd02634),
                                               .warning = QColor(0xa86500),
                                               .success = QColor(0x187d40),
                                               .mutedText = QColor(0x626975)}};
    static const Scheme darkScheme{.window = 0x282b31,
                                   .base = 0x1f2126,
                                   .alternateBase = 0x23262b,
                                   .button = 0x363a42,
                                   .line = 0x393d45,
                                   .outline = 0x4b505a,
                                   .text = 0xe2e5ea,
                                   .disabledText = 0x6a707b,
                                   .selection = 0x2a4a75,
                                   .colors = {.canvas = QColor(0x16181b),
                                              .grid = QColor(226, 229, 234, 34),
                                              .accent = QColor(0x58a2ff),
                                              .error = QColor(0xff6b72),
                                              .warning = QColor(0xf2b440),
                                              .success = QColor(0x54cc86),
                                              .mutedText = QColor(0x9ba2ae)}};
    return dark ? darkScheme : lightScheme;
}

QPalette paletteOf(const Scheme& scheme) {
    QPalette palette{QColor(scheme.button), QColor(scheme.window)};
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, scheme.alternateBase);
    palette.setColor(QPalette::ToolTipBase, scheme.button);
    palette.setColor(QPalette::Light, scheme.button);
    palette.setColor(QPalette::Midlight, scheme.line);
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::Dark, scheme.outline);
    palette.setColor(QPalette::Highlight, scheme.selection);
    palette.setColor(QPalette::PlaceholderText, scheme.colors.mutedText);
    palette.setColor(QPalette::Link, scheme.colors.accent);
    palette.setColor(QPalette::LinkVisited, scheme.colors.accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.disabledText);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, scheme.window);
    palette.setColor(QPalette::Disabled, QPalette::Button, scheme.window);
    return palette;
}

struct Applied {
    Theme theme = Theme::System;
    bool dark = false;
    bool desktopPaletteIsDark = false; ///< As it was before ours replaced it.
    bool installed = false;
};

Applied& applied() {
    static Applied state;
    return state;
}

bool desktopIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return applied().desktopPaletteIsDark;
}

void installStyle() {
    const QPalette desktop = QApplication::palette();
    applied().desktopPaletteIsDark =
        desktop.color(QPalette::Window).lightness() < desktop.color(QPalette::WindowText).lightness();
    QApplication::setStyle(new FlatStyle);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp,
                     [] { applyTheme(applied().theme); });
#endif
}

} // namespace

void applyTheme(Theme theme) {
    Applied& state = applied();
    if (!std::exchange(state.installed, true)) {
        installStyle();
    }
    state.theme = theme;
    state.dark = theme == Theme::System ? desktopIsDark() : theme == Theme::Dark;
    const QPalette palette = paletteOf(schemeFor(state.dark));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

const ThemeColors& themeColors() { return schemeFor(applied().dark).colors; }

} // namespace zonesmith
