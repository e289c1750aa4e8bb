#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"

namespace zonesmith {

enum class FileKind : std::uint8_t { Level, Game };

/// Reads "format" and "version". Refuses another program's JSON, and a newer version.
[[nodiscard]] FileKind readFileHeader(ObjectReader& root);
void writeFileHeader(JsonWriter& out, FileKind kind);

} // namespace zonesmith
