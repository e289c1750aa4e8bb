#include "zonesmith/runtime/level_contents.h"

#include "zonesmith/game.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/markers.h"

namespace zonesmith {
namespace {

template <class Read>
std::vector<std::uint32_t> findAllIn(const LevelContents& level, std::string_view wanted, Read read) {
    std::vector<std::uint32_t> found;
    for (std::uint32_t number = 0; number < level.itemCount(); ++number) {
        if (std::invoke(read, level.item(number)) == wanted) {
            found.push_back(number);
        }
    }
    return found;
}

} // namespace

LevelContents::LevelContents(const Level& level, std::string name)
    : name_(std::move(name)), pixelsPerUnit_(Value(level.settings.unknown)["pixelsPerUnit"].number(1)),
      zones_(zoneSetForGame(level, &warnings_)) {
    if (name_.empty()) {
        name_ =
            level.settings.project ? level.settings.project->levelName : Value(level.settings.unknown)["level"].text();
    }
    forEachMarker(level, [&](Slot, const Probe& probe) {
        Zone& marker = markers_.emplace_back(asZone(probe));
        marker.properties = resolvedProperties(level.settings, marker);
    });
    logic_.reserve(zones_.size());
    for (std::uint32_t number = 0; number < itemCount(); ++number) {
        const Zone& one = item(number);
        byId_.emplace(one.id, number);
        if (number < zones_.size()) {
            logic_.push_back(
                {{name_, one.id}, one.logic.empty() ? Logic() : logicFrom(one.logic), one.door.has_value()});
        }
    }
}

std::optional<std::uint32_t> LevelContents::findId(std::string_view id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::uint32_t> LevelContents::findName(std::string_view name) const {
    return findAllIn(*this, name, &Zone::name);
}

std::vector<std::uint32_t> LevelContents::findType(std::string_view type) const {
    return findAllIn(*this, type, &Zone::type);
}

std::vector<std::uint32_t> LevelContents::findSourceId(std::string_view id) const {
    return findAllIn(*this, id, [](const Zone& one) { return sourceIdOf(one.origin); });
}

std::optional<std::uint32_t> LevelContents::reference(const Zone& from, std::string_view property) const {
    const std::optional<std::string> id = stringOf(from, property);
    return id ? findId(*id) : std::nullopt;
}

std::optional<Vec2> LevelContents::place(std::string_view idOrName) const {
    std::optional<std::uint32_t> found = findId(idOrName);
    if (const std::vector<std::uint32_t> named =
            found || idOrName.empty() ? std::vector<std::uint32_t>() : findName(idOrName);
        !named.empty()) {
        found = named.front();
    }
    return found ? std::optional(boundsOf(item(*found).shape).center()) : std::nullopt;
}

} // namespace zonesmith
