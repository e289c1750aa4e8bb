#pragma once

#include <QStringList>

namespace zonesmith {

/// Call before there is an application: a picture must need no display.
void avoidDisplayForPicture(int argc, char** argv);

/// Returns the exit status.
[[nodiscard]] int runPictureCommand(const QString& output, const QStringList& levels,
                                    const QStringList& hiddenMapLayers);

} // namespace zonesmith
