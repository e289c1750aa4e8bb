#pragma once

#include <QString>

class QWidget;

namespace zonesmith {

/// Empty when cancelled. A name with no suffix gets `suffix` before the dialog asks about overwriting.
[[nodiscard]] QString askWhereToSave(QWidget* parent, const QString& title, const QString& start, const QString& filter,
                                     const QString& suffix);

} // namespace zonesmith
