#include "zonesmith/model/snapshot_file.h"

#include "file_header.h"
#include "level_json.h"
#include "types_json.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith {
namespace {

void writeRecoveryKeys(JsonWriter& out, const Snapshot& snapshot) {
    out.beginObject().key("file").text(utf8FromPath(snapshot.file)).key("fileStamp").text(snapshot.fileStamp);
    const std::optional<SharedTypes>& shared = snapshot.level.settings.sharedTypes;
    if (shared && (shared->error.empty() || !shared->types.empty()) && shared->types != snapshot.sharedTypesAsRead) {
        writeTypeList(out.key("sharedTypes"), shared->types);
        if (snapshot.sharedTypesAsRead) {
            writeTypeList(out.key("sharedTypesAsRead"), *snapshot.sharedTypesAsRead);
        }
    }
    out.end();
}

void readRecoveryKeys(const JsonNode& node, Snapshot& snapshot) {
    ObjectReader keys(node);
    snapshot.file = pathFromUtf8(keys.required("file").text());
    snapshot.fileStamp = keys.required("fileStamp").text();
    std::optional<SharedTypes>& shared = snapshot.level.settings.sharedTypes;
    if (!shared) {
        return;
    }
    if (const auto edited = keys.optional("sharedTypes")) {
        shared->types = readTypeList(*edited);
        shared->error.clear();
        keys.read("sharedTypesAsRead", snapshot.sharedTypesAsRead, readTypeList);
    } else {
        snapshot.sharedTypesAsRead = shared->types;
    }
}

} // namespace

void saveSnapshot(Snapshot snapshot, const std::filesystem::path& file) {
    const std::string keys = formatJsonFile([&](JsonWriter& out) { writeRecoveryKeys(out, snapshot); });
    snapshot.level.settings.unknown.set("recovery", parseJson(keys, file));
    saveLevel(snapshot.level, file);
}

Snapshot readSnapshotFile(const std::filesystem::path& file) {
    return refusingOverload(file, [&] {
        const std::string text = readTextFile(file);
        const JsonDocument document(text, file, {"zones", "probes"});
        ObjectReader root(document.root());
        if (readFileHeader(root) != FileKind::Level) {
            throw FileError(file, "", "this is an exported game file, not a level");
        }
        const JsonNode keys = root.required("recovery");
        Snapshot snapshot{.level = readLevelBody(document, root)};
        readRecoveryKeys(keys, snapshot);
        return snapshot;
    });
}

} // namespace zonesmith
