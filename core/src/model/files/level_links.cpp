#include "zonesmith/model/level_links.h"

#include "file_header.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/overload.h"

#include <fstream>

namespace zonesmith {
namespace {

/// We write the settings before the zones. A small file, or one laid out by other hands, is read whole.
std::string textBeforeZones(const std::filesystem::path& file) {
    constexpr std::uintmax_t smallBytes = 1 << 16;
    std::error_code error;
    if (const std::uintmax_t size = file_size(file, error); !error && size > smallBytes && size <= maxFileBytes) {
        std::ifstream stream(file, std::ios::binary);
        std::string head;
        for (std::string line; std::getline(stream, line); head.append(line).append("\n")) {
            if (line.starts_with(R"(  "zones": [)")) {
                return head + R"("zones": []})";
            }
        }
    }
    return readTextFile(file);
}

} // namespace

LevelLinks readLevelLinks(const std::filesystem::path& file) {
    return refusingOverload(file, [&] {
        const std::string text = textBeforeZones(file);
        const JsonDocument document(text, file, {"zones", "probes"});
        ObjectReader root(document.root());
        LevelLinks links;
        if (readFileHeader(root) == FileKind::Level) {
            root.read("map", links.map, [](const JsonNode& map) { return ObjectReader(map).required("file").path(); });
            root.readList("exports", links.exports,
                          [](const JsonNode& target) { return ObjectReader(target).required("path").path(); });
        }
        return links;
    });
}

} // namespace zonesmith
