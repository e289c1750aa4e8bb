#include "zonesmith/authoring/merging/trees.h"
#include "zonesmith/model/zone_keys.h"

#include "zonesmith/base/json.h"
#include "zonesmith/model/conflict.h"
#include "zonesmith/model/item_text.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::merging {
namespace {

constexpr std::string_view treeOrigin = "the merged level";

/// A file leaves the motion out at its defaults, and otherwise has all its keys, changed or not.
void spellOutMotion(Object& tree, const Motion& motion) {
    Object rules = tree.find("rules") ? tree.find("rules")->members() : Object();
    if (!rules.find("motion")) {
        Object keys;
        keys.append("topSpeed", motion.topSpeed);
        keys.append("tickRate", motion.tickRate);
        keys.append("bodyRadius", motion.bodyRadius);
        rules.append("motion", std::move(keys));
        tree.set("rules", std::move(rules));
    }
}

} // namespace

Value treeOf(const Zone& zone) {
    const Value written = parseJson(formatZone(zone), treeOrigin);
    Object tree = written.members();
    Object shape;
    for (const std::string_view key : shapeKeys) {
        if (const Value* value = written.members().find(key)) {
            shape.append(std::string(key), *value);
            tree.erase(key);
        }
    }
    tree.append("shape", std::move(shape));
    return tree;
}

Value treeOf(const Probe& probe) { return parseJson(formatProbe(probe), treeOrigin); }

Value treeOf(const Settings& settings, const std::filesystem::path& file) {
    Level level;
    level.settings = settings;
    if (level.settings.map) {
        level.settings.map->seen = {};
    }
    Object tree = parseJson(formatLevel(level, file), file).members();
    tree.erase(conflictsFolderKey);
    if (!settings.project) { // There it would be an override.
        spellOutMotion(tree, settings.rules.motion);
    }
    return tree;
}

void readTree(const Value& tree, Zone& zone) {
    Object written = tree.members();
    for (const Member& member : tree["shape"].members()) {
        written.set(member.name, member.value);
    }
    zone = readZoneText(toJson(written), treeOrigin);
}

void readTree(const Value& tree, Probe& probe) { probe = readProbeText(toJson(tree), treeOrigin); }

Settings settingsFromTree(const Value& tree, const std::filesystem::path& file) {
    Object written = tree.members();
    if (written.find(conflictsKey)) {
        written.set(conflictsFolderKey, ".");
    }
    return readLevel(toJson(written), file).settings;
}

Shape shapeFromTree(const Value& tree) {
    Object written = tree.members();
    written.set("id", "");
    return readZoneText(toJson(written), treeOrigin).shape;
}

} // namespace zonesmith::merging
