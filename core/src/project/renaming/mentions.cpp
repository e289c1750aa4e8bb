#include "mentions.h"

#include "zonesmith/base/letter_case.h"
#include "zonesmith/maps/last_import.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/model/names_in_words.h"

namespace zonesmith::renaming {
namespace {

/// "3" of "level_3", for the wording "level_{}". None for a name that is not worded so.
std::optional<std::string> valueWithin(const std::string& name, const std::string& wording) {
    const std::size_t gap = wording.find("{}");
    if (gap == std::string::npos) {
        return wording.empty() ? std::optional(name) : std::nullopt;
    }
    const std::size_t around = wording.size() - 2;
    const bool isSo =
        name.size() > around && name.starts_with(wording.substr(0, gap)) && name.ends_with(wording.substr(gap + 2));
    return isSo ? std::optional(name.substr(gap, name.size() - around)) : std::nullopt;
}

/// Keeps what lies around the old name, such as a folder and a suffix.
std::string withNewName(std::string text, std::span<const std::string> oldNames, const std::string& name,
                        const std::string& wording) {
    const std::string lower = lowerCase(text);
    const std::size_t afterFolder = lower.find_last_of("/\\") + 1;
    std::size_t start = 0;
    std::size_t length = 0;
    for (const std::string& oldName : oldNames) {
        const std::string old = lowerCase(valueWithin(oldName, wording).value_or(oldName));
        if (const std::size_t at = lower.find(old, afterFolder); at != std::string::npos && old.size() > length) {
            start = at;
            length = old.size();
        }
    }
    return length == 0 ? name : text.replace(start, length, name);
}

/// The property that `source` starts with.
std::string topOfSource(const Object& properties, const std::string& source) {
    return properties.find(source) ? source : source.substr(0, source.find('.'));
}

/// Null where the source holds no text.
std::string* textAtSource(Object& properties, const std::string& source) {
    const std::string top = topOfSource(properties, source);
    Value* value = properties.find(top);
    if (!value || top == source) {
        return value ? value->as<std::string>() : nullptr;
    }
    return value->as<Object>() ? textAtSource(*value->as<Object>(), source.substr(top.size() + 1)) : nullptr;
}

/// A value that the zone only has by default becomes its own.
std::string* ownTextAt(Zone& zone, const Settings& settings, const std::string& source) {
    if (source == sources::name || source == sources::type) {
        return source == sources::name ? &zone.name : &zone.type;
    }
    const Object resolved = resolvedProperties(settings, zone);
    const std::string top = topOfSource(resolved, source);
    if (const Value* value = resolved.find(top)) {
        zone.properties.set(top, *value);
    }
    return textAtSource(zone.properties, source);
}

bool isAsInMap(const Zone& zone, const std::string& source) {
    if (source == sources::name || source == sources::type) {
        return source == sources::name ? hadNameInMap(zone.origin, zone.name) : hadClassInMap(zone.origin, zone.type);
    }
    const std::string top = topOfSource(zone.properties, source);
    return hadValueInMap(zone.origin, top, *zone.properties.find(top));
}

std::string titleOfSource(const std::string& source) {
    if (source == sources::name || source == sources::type) {
        return source == sources::name ? "Name" : "Class";
    }
    return "Property " + words::inQuotes(source);
}

} // namespace

std::size_t respell(RenameDraft& draft, std::span<const Mention> mentions, std::span<const std::string> oldNames,
                    const std::string& name) {
    const std::vector<Link> links = linksOf(draft.game());
    // Several doors may rely on one text, so each starts from the game as it was.
    const Game before = draft.game();
    std::size_t unharmed = 0;
    for (const Mention& mention : mentions) {
        const Level& level = *before.levels[mention.holder.level].level;
        const ItemRef item = *mention.holder.item;
        const auto& [source, start, length] = mention.spelling;
        Zone zone = item.isMarker ? asZone(level.probes[item.slot]) : level.zones[item.slot];
        std::string* text = source.empty() ? nullptr : ownTextAt(zone, level.settings, source);
        const std::optional<std::string> value = valueWithin(name, mention.wording);
        if (!text || !value || start > text->size()) {
            continue;
        }
        const bool isOldInMap = isAsInMap(zone, source);
        Rewording change{mention.holder, titleOfSource(source), *text};
        change.to =
            text->replace(start, length, withNewName(text->substr(start, length), oldNames, *value, mention.wording));
        const bool isNeeded = !stillLeadsThere(*mention.link, links);
        if (isNeeded) {
            draft.tell(change);
            draft.edit(mention.holder.level, [&](Edit& edit) {
                if (item.isMarker) {
                    takeFromZone(edit.probes.modify(item.slot), zone);
                } else {
                    edit.zones.modify(item.slot) = zone;
                }
            });
        }
        change.from = isOldInMap ? change.from : "";
        if (!isAsInMap(zone, source) && draft.tellOfMap(std::move(change)) && !isNeeded) {
            ++unharmed;
        }
    }
    return unharmed;
}

} // namespace zonesmith::renaming
