#include "file_header.h"

#include "zonesmith/base/files.h"
#include "zonesmith/model/newer_file.h"

#include <limits>

namespace zonesmith {
namespace {

constexpr int formatVersion = 1;

std::string_view formatName(FileKind kind) { return kind == FileKind::Level ? "zonesmith-level" : "zonesmith-zones"; }

/// 0 for what is not a level or a game file.
int formatVersionOf(const std::filesystem::path& file) {
    try {
        const std::string text = readTextFile(file);
        const JsonDocument document(text, file, {"zones", "probes"});
        ObjectReader root(document.root());
        const std::string_view format = root.required("format").text();
        const bool isOurs = format == formatName(FileKind::Level) || format == formatName(FileKind::Game);
        return isOurs ? root.required("version").whole(1, std::numeric_limits<int>::max()) : 0;
    } catch (const FileError&) {
        return 0;
    }
}

} // namespace

void refuseNewerFile(const std::filesystem::path& file) {
    if (std::error_code absent; is_regular_file(file, absent) && formatVersionOf(file) > formatVersion) {
        throw FileError(file, "",
                        "the file is from a newer version of Zonesmith, and is not replaced; use another name");
    }
}

FileKind readFileHeader(ObjectReader& root) {
    const std::optional<JsonNode> format = root.optional("format");
    if (!format) {
        if (root.optional("tiledversion") || root.optional("tilewidth") || root.optional("jsonVersion")) {
            throw FileError(root.node().file(), "", "this is a Tiled or LDtk map, not a Zonesmith file; import it");
        }
        root.node().fail(R"(not a Zonesmith file: "format" is missing)");
    }
    const FileKind kind = format->text() == formatName(FileKind::Game) ? FileKind::Game : FileKind::Level;
    if (format->text() != formatName(kind)) {
        format->expected(R"("zonesmith-level" or "zonesmith-zones")");
    }
    const JsonNode version = root.required("version");
    if (const int number = version.whole(1, std::numeric_limits<int>::max()); number > formatVersion) {
        version.fail("the file is from a newer version of Zonesmith: it has format version " + std::to_string(number) +
                     ", and this program reads up to " + std::to_string(formatVersion));
    }
    return kind;
}

void writeFileHeader(JsonWriter& out, FileKind kind) {
    out.key("format").text(formatName(kind)).key("version").number(formatVersion);
}

} // namespace zonesmith
