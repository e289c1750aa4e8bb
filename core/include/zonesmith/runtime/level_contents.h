#pragma once

#include "zonesmith/runtime/body_logic.h"
#include "zonesmith/runtime/zone_set.h"

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace zonesmith {

/// A level as a game sees it. Its *items* are its zones, in zone order, and then its markers. A marker is a Zone whose
/// shape is a circle of no radius.
class ZONESMITH_API LevelContents {
public:
    /// `name` stands for the level's own, if it is not empty.
    explicit LevelContents(const Level& level, std::string name = {});
    LevelContents(const LevelContents&) = delete;
    LevelContents& operator=(const LevelContents&) = delete;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] double pixelsPerUnit() const { return pixelsPerUnit_; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    [[nodiscard]] ZoneSet& zones() { return zones_; }
    [[nodiscard]] const ZoneSet& zones() const { return zones_; }
    [[nodiscard]] std::span<const Zone> markers() const { return markers_; }
    [[nodiscard]] const LogicZone& logicOf(std::uint32_t zone) const { return logic_[zone]; }

    [[nodiscard]] std::uint32_t itemCount() const {
        return zones_.size() + static_cast<std::uint32_t>(markers_.size());
    }
    [[nodiscard]] const Zone& item(std::uint32_t number) const {
        return number < zones_.size() ? zones_[number] : markers_[number - zones_.size()];
    }

    [[nodiscard]] std::optional<std::uint32_t> findId(std::string_view id) const;
    [[nodiscard]] std::vector<std::uint32_t> findName(std::string_view name) const;
    [[nodiscard]] std::vector<std::uint32_t> findType(std::string_view type) const;
    [[nodiscard]] std::vector<std::uint32_t> findSourceId(std::string_view id) const;
    /// The item whose id the property holds.
    [[nodiscard]] std::optional<std::uint32_t> reference(const Zone& from, std::string_view property) const;
    /// Where a door's place is, by id or else by name.
    [[nodiscard]] std::optional<Vec2> place(std::string_view idOrName) const;

private:
    std::string name_;
    double pixelsPerUnit_;
    std::vector<std::string> warnings_;
    ZoneSet zones_;
    std::vector<Zone> markers_;
    std::vector<LogicZone> logic_;
    std::unordered_map<std::string_view, std::uint32_t> byId_;
};

} // namespace zonesmith
