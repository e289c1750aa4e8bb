#pragma once

#include <QString>

class QLabel;
class QWidget;

// Qt guesses whether text is markup. These keep users' text as it was typed.

namespace zonesmith {

[[nodiscard]] QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
[[nodiscard]] QString plainToolTip(const QString& text);
/// For menus, tabs and buttons, where an ampersand would become a mnemonic.
[[nodiscard]] QString plainMenuText(QString text);

void showError(QWidget* parent, const QString& summary, const QString& detail);

} // namespace zonesmith
