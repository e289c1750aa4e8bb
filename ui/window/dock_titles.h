#pragma once

#include <vector>

class QDockWidget;
class QMainWindow;

namespace zonesmith {

/// From now on, a dock that has a tab shows no title bar, which would only repeat it.
void hideTitlesUnderTabs(QMainWindow& window, const std::vector<QDockWidget*>& docks);

} // namespace zonesmith
