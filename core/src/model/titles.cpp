// What to call zones and markers that have no name.

#include "zonesmith/base/json.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/map_facts.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

namespace zonesmith {
namespace {

/// "map" for "dest_map" or "targetMap".
std::string lastWordOf(std::string_view name) {
    std::string word;
    bool followsLowerCase = false;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::isalpha(byte) == 0 || (followsLowerCase && std::isupper(byte) != 0)) {
            word.clear();
        }
        if (std::isalpha(byte) != 0) {
            word += static_cast<char>(std::tolower(byte));
        }
        followsLowerCase = std::islower(byte) != 0;
    }
    return word;
}

/// "cellar" for "../maps/cellar.tmx". Empty for what is too long to be a name.
std::string_view plainNameIn(std::string_view text) {
    constexpr std::size_t longestName = 32;
    constexpr std::size_t longestSuffix = 5;
    if (text.find(' ') == std::string_view::npos) {
        text.remove_prefix(text.find_last_of("/\\") + 1);
        if (const std::size_t dot = text.rfind('.');
            dot != std::string_view::npos && dot > 0 && text.size() - dot <= longestSuffix + 1) {
            text.remove_suffix(text.size() - dot);
        }
    }
    return text.size() > longestName || isGeneratedId(text) || text.find('\n') != std::string_view::npos
               ? std::string_view()
               : text;
}

/// The first text that stands under a name which ends in one of `words`.
std::string_view tellingValue(const Object& properties, std::span<const std::string_view> words) {
    for (const Member& property : properties) {
        const std::string_view value = plainNameIn(property.value.text());
        if (!value.empty() && std::ranges::count(words, lastWordOf(property.name)) > 0) {
            return value;
        }
    }
    return {};
}

std::string tellingWords(const Object& properties) {
    constexpr std::array<std::string_view, 8> ofPlaces{"dest", "destination", "to",   "target",
                                                       "map",  "level",       "room", "scene"};
    constexpr std::array<std::string_view, 9> ofContents{"name",  "label", "title", "item", "music",
                                                         "track", "song",  "sound", "event"};
    if (const std::string_view place = tellingValue(properties, ofPlaces); !place.empty()) {
        return " to " + std::string(place);
    }
    const std::string_view content = tellingValue(properties, ofContents);
    return content.empty() ? std::string() : ": " + std::string(content);
}

/// Tiled shows its ids, so the object can be found there. LDtk's are too long to look for.
std::string numberOrPlace(const Object& origin, Vec2 at) {
    if (const std::string_view source = sourceIdOf(origin); parseNumber<int>(source)) {
        return " #" + std::string(source);
    }
    at = roundTo(1, at);
    return " at " + formatNumber(at.x) + ", " + formatNumber(at.y);
}

std::string numberOrPlaceOf(const Zone& zone) {
    const Box bounds = boundsOf(zone.shape);
    return numberOrPlace(zone.origin, bounds.isEmpty() ? Vec2{} : bounds.center());
}

std::string numberOrPlaceOf(const Probe& probe) { return numberOrPlace(probe.origin, probe.at); }

template <class Item> std::string kindOfItem(const Item& item, std::string_view otherwise) {
    return !item.type.empty() ? item.type : !item.layer.empty() ? item.layer : std::string(otherwise);
}

} // namespace

bool isGeneratedId(std::string_view id) {
    constexpr std::size_t length = 10;
    // The letters of `randomId`, and of `idForMapObject`.
    return id.size() == length && (id.find_first_not_of("0123456789abcdefghjkmnpqrstvwxyz") == std::string_view::npos ||
                                   id.find_first_not_of("abcdefghijkmnpqrstuvwxyz23456789") == std::string_view::npos);
}

std::string Zone::title() const {
    if (!name.empty() || !isGeneratedId(id)) {
        return label();
    }
    const std::string telling = door && !door->level.empty() ? " to " + door->level : tellingWords(properties);
    return kindOfItem(*this, door ? "Door" : "Zone") + telling + numberOrPlaceOf(*this);
}

std::string Probe::title() const {
    if (!name.empty() || !isGeneratedId(id)) {
        return label();
    }
    return (isMarker ? kindOfItem(*this, "Marker") + tellingWords(properties) : "Point") + numberOrPlaceOf(*this);
}

std::string distinctTitleOf(const Level& level, ItemRef item) {
    return readItem(level, item, [](const auto& one) {
        if (one.name.empty()) {
            return one.title();
        }
        return one.name + (isGeneratedId(one.id) ? numberOrPlaceOf(one) : " (" + one.id + ')');
    });
}

} // namespace zonesmith
