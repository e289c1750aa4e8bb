#include "zonesmith/model/level_file.h"

#include "file_header.h"
#include "item_json.h"
#include "level_json.h"
#include "settings_json.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/base/progress.h"

namespace zonesmith {
namespace {

void writeLevel(JsonWriter& out, const Level& level, const std::filesystem::path& file) {
    writeFileHeader(out.beginObject(Layout::Block), FileKind::Level);
    writeSettings(out, level.settings, file);
    // With braces on lines of their own, git merges edits to neighbouring zones, and a new zone only adds lines.
    out.key("zones").beginArray(Layout::Block);
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        reportProgress(slot, level.zones.slotCount());
        writeZone(out, zone, Layout::Block);
    });
    out.end().key("probes").beginArray(Layout::Block);
    level.probes.forEach([&](Slot, const Probe& probe) { writeProbe(out, probe, Layout::Block); });
    out.end().end();
}

Level readLevelText(std::string_view text, const std::filesystem::path& file, const ListedLevel* listed) {
    return refusingOverload(file, [&] {
        const JsonDocument document(text, file, {"zones", "probes"});
        ObjectReader root(document.root());
        if (readFileHeader(root) == FileKind::Game) {
            throw FileError(file, "", "this is an exported game file, not a level; open the .zones file it came from");
        }
        return readLevelBody(document, root, listed);
    });
}

} // namespace

Level readLevelBody(const JsonDocument& document, ObjectReader& root, const ListedLevel* listed) {
    Level level;
    level.zones = readZoneList(document, root, readZone);
    if (const auto probes = root.optional("probes")) {
        document.forEachItem(*probes, [&](const JsonNode& node) {
            Probe probe = readProbe(node);
            if (probe.id.empty()) {
                probe.id = "probe-" + std::to_string(level.probes.size() + 1);
            }
            level.probes.append(std::move(probe));
        });
    }
    level.settings = readSettings(root, listed);
    return level;
}

Level readLevel(std::string_view text, const std::filesystem::path& file) { return readLevelText(text, file, nullptr); }

Level readProjectLevel(std::string_view text, const Project& project, std::size_t level) {
    const ListedLevel listed{project, level};
    return readLevelText(text, project.levels[level].file, &listed);
}

Level readLevelFile(const std::filesystem::path& file) { return readLevel(readTextFile(file), file); }

std::string formatLevel(const Level& level, const std::filesystem::path& file) {
    return formatJsonFile([&](JsonWriter& out) { writeLevel(out, level, file); });
}

void saveLevel(const Level& level, const std::filesystem::path& file, const std::function<void()>& beforeReplacing) {
    saveJsonFile(file, [&](JsonWriter& out) {
        writeLevel(out, level, file);
        if (beforeReplacing) {
            const Progress pastCancelling;
            const ProgressScope scope(pastCancelling);
            beforeReplacing();
        }
    });
}

} // namespace zonesmith
