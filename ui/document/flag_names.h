#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace zonesmith {

class Document;

/// Every flag that the level or its project sets, reads or declares. Sorted.
[[nodiscard]] QStringList knownFlags(const Document& document);

/// With commas between.
[[nodiscard]] QString flagsText(const std::vector<std::string>& flags);
/// Each once, in the order given.
[[nodiscard]] std::vector<std::string> flagsFromText(const QString& text);

} // namespace zonesmith
