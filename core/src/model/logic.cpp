#include "zonesmith/model/logic.h"

#include "zonesmith/model/fields.h"

#include <algorithm>

namespace zonesmith {
namespace {

std::vector<std::string> flagsIn(const Value& list) {
    std::vector<std::string> flags;
    for (const Value& flag : list.items()) {
        flags.push_back(flag.text());
    }
    return flags;
}

void addListedFlags(Array& flags, std::string_view text) {
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find(','));
        text.remove_prefix(std::min(text.size(), item.size() + 1));
        if (const std::size_t first = item.find_first_not_of(' '); first != std::string_view::npos) {
            flags.emplace_back(std::string(item.substr(first, item.find_last_not_of(' ') + 1 - first)));
        }
    }
}

Array withPropertiesPutIn(const Array& flags, const Settings& settings, const Zone& zone) {
    Array plain;
    for (const Value& flag : flags) {
        const std::string& name = flag.text();
        if (name.size() > 2 && name.front() == '{' && name.back() == '}') {
            const Value properties = resolvedProperties(settings, zone);
            addListedFlags(plain, properties[std::string_view(name).substr(1, name.size() - 2)].text());
        } else {
            plain.push_back(flag);
        }
    }
    return plain;
}

} // namespace

Logic logicFrom(const Object& keys) {
    const Value all = keys;
    return {flagsIn(all["requires"]), flagsIn(all["unless"]), flagsIn(all["sets"]),    flagsIn(all["clears"]),
            all["once"].boolean(),    all["delay"].number(),  all["cooldown"].number()};
}

Object resolvedLogic(const Settings& settings, const Zone& zone) {
    const ZoneType* type = settings.findType(zone.type);
    Object given = type ? type->logic : Object();
    for (const Member& own : zone.logic) {
        given.set(own.name, own.value);
    }
    Object resolved;
    for (const Member& key : given) {
        if (std::ranges::count(flagListKeys, key.name) > 0) {
            if (Array flags = withPropertiesPutIn(key.value.items(), settings, zone); !flags.empty()) {
                resolved.append(key.name, std::move(flags));
            }
        } else if (key.value != Value(false) && key.value != Value(0)) {
            resolved.append(key.name, key.value);
        }
    }
    return resolved;
}

} // namespace zonesmith
