#pragma once

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"

#include <QString>

namespace zonesmith {

[[nodiscard]] inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
[[nodiscard]] inline QString pathToQt(const std::filesystem::path& path) { return toQt(utf8FromPath(path)); }
[[nodiscard]] inline std::filesystem::path pathFromQt(const QString& path) { return pathFromUtf8(path.toStdString()); }
[[nodiscard]] inline QString numberText(double value) { return toQt(formatNumber(value)); }

} // namespace zonesmith
