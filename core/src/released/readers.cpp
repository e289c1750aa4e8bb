#include "zonesmith/base/files.h"
#include "zonesmith/format/game_file.h"
#include "zonesmith/format/item_text.h"
#include "zonesmith/format/level_file.h"
#include "zonesmith/format/snapshot_file.h"
#include "zonesmith/model/conflict_records.h"

namespace zonesmith {
namespace {

template <class Item> Item asReleased(Item item) {
    moveConflictsToUnknown(item);
    return item;
}

template <class Item> void makeAsReleased(Collection<Item>& items) {
    items.forEach([&](Slot slot, const Item& item) {
        if (!item.conflicts.empty()) {
            items.put(slot, std::make_shared<const Item>(asReleased(item)));
        }
    });
}

Level asReleased(Level level) {
    makeAsReleased(level.zones);
    makeAsReleased(level.probes);
    Settings& settings = level.settings;
    moveConflictsToUnknown(settings);
    if (!settings.conflictsFolder.empty()) {
        settings.unknown.set(conflictsFolderKey, utf8FromPath(std::exchange(settings.conflictsFolder, {})));
    }
    return level;
}

} // namespace

Level parseLevel(std::string_view text, const std::filesystem::path& file) { return asReleased(readLevel(text, file)); }

Level loadLevel(const std::filesystem::path& file) { return asReleased(readLevelFile(file)); }

Level parseZones(std::string_view text, const std::filesystem::path& file) { return asReleased(readZones(text, file)); }

Level loadZones(const std::filesystem::path& file) { return asReleased(readZonesFile(file)); }

Zone parseZone(std::string_view text, const std::filesystem::path& origin) {
    return asReleased(readZoneText(text, origin));
}

Probe parseProbe(std::string_view text, const std::filesystem::path& origin) {
    return asReleased(readProbeText(text, origin));
}

Snapshot loadSnapshot(const std::filesystem::path& file) {
    Snapshot snapshot = readSnapshotFile(file);
    snapshot.level = asReleased(std::move(snapshot.level));
    return snapshot;
}

} // namespace zonesmith
