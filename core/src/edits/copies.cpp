#include "zonesmith/edits/copies.h"

#include "zonesmith/edits/transform_edits.h"
#include "zonesmith/level/references.h"

#include <unordered_set>

namespace zonesmith::edits {
namespace {

/// Hands out "Room 2" for a taken "Room", and "Room 4" where the last is "Room 3".
class FreeNames {
public:
    explicit FreeNames(const ZoneNames& inLevel) : inLevel_(&inLevel) {}

    std::string take(std::string name) {
        if (name.empty() || claim(name)) {
            return name;
        }
        const std::size_t space = name.find_last_not_of("0123456789");
        const bool numbered = space != std::string::npos && space + 1 < name.size() && name[space] == ' ';
        const std::string stem = numbered ? name.substr(0, space + 1) : name + ' ';
        std::int64_t& number = lastNumbers_[stem];
        number = std::max({number, inLevel_->highestNumber(stem), std::int64_t{1}});
        do {
            name = stem + std::to_string(++number);
        } while (!claim(name));
        return name;
    }

private:
    bool claim(const std::string& name) { return inLevel_->count(name) == 0 && taken_.insert(name).second; }

    const ZoneNames* inLevel_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::int64_t> lastNumbers_;
};

using NewIds = std::unordered_map<std::string, std::string>;

void mendReferencesToGone(Edit& edit, const LevelIndex& index, const NewIds& newIds) {
    const Level& level = edit.level();
    if (std::ranges::none_of(
            newIds, [&](const auto& ids) { return !level.zones.find(ids.first) && index.isReferredTo(ids.first); })) {
        return;
    }
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        forEachReference(level.settings, zone, [&](const Field& field, const std::string& id) {
            if (newIds.contains(id) && !level.zones.find(id)) {
                edit.zones.modify(slot).properties.set(field.name, newIds.at(id));
            }
        });
    });
}

} // namespace

Level excerpt(const Level& level, std::span<const Slot> zones, std::span<const Slot> probes) {
    Level part;
    for (const Slot slot : zones) {
        part.zones.put(part.zones.slotCount(), level.zones.share(slot));
        const ZoneType* type = level.settings.findType(level.zones[slot].type);
        if (type && !part.settings.findType(type->name)) {
            part.settings.types.push_back(*type);
        }
    }
    for (const Slot slot : probes) {
        part.probes.append(level.probes[slot]);
    }
    return part;
}

std::size_t addCopies(Edit& edit, const LevelIndex& index, const Level& source, Vec2 offset) {
    const Level& level = edit.level();
    for (const ZoneType& type : source.settings.types) {
        if (!level.settings.findType(type.name)) {
            edit.settings().types.push_back(type);
        }
    }

    FreeNames names(index.names());
    NewIds newIds;
    std::vector<Slot> zones;
    source.zones.forEach([&](Slot, const Zone& original) {
        Zone copy = original;
        copy.id = randomId();
        copy.origin = {};
        copy.name = names.take(copy.name);
        newIds.emplace(original.id, copy.id);
        zones.push_back(edit.zones.add(std::move(copy)));
    });
    mendReferencesToGone(edit, index, newIds);

    std::size_t cleared = 0;
    const auto mend = [&](std::string& id) {
        if (const auto copied = newIds.find(id); copied != newIds.end()) {
            id = copied->second;
        } else if (!level.zones.find(id)) {
            id.clear();
            ++cleared;
        }
    };
    for (const Slot slot : zones) {
        Zone& copy = edit.zones.modify(slot);
        const Settings& defining = source.settings.findType(copy.type) ? source.settings : level.settings;
        forEachReference(defining, copy, [&](const Field&, std::string& id) { mend(id); });
    }

    std::vector<Slot> probes;
    source.probes.forEach([&](Slot, const Probe& original) {
        Probe copy = original;
        copy.id.clear();
        copy.origin = {};
        for (std::vector<std::string>* ids : {&copy.inside, &copy.outside}) {
            std::ranges::for_each(*ids, mend);
            std::erase(*ids, "");
        }
        probes.push_back(edit.probes.add(std::move(copy)));
    });
    transform(edit, zones, probes, Transform::translation(offset));
    return cleared;
}

} // namespace zonesmith::edits
