#pragma once

#include "zonesmith/model/logic.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace zonesmith {

/// What lasts from level to level: flags, the zones that have had their once, and running clocks.
class ZONESMITH_API GameState {
public:
    /// A level's name and a zone's id.
    using ZoneName = std::pair<std::string, std::string>;

    /// From what `save` gave, in any of the run-times. Throws FileError.
    [[nodiscard]] static GameState load(std::string_view text, const std::filesystem::path& name = "state");
    [[nodiscard]] std::string save() const;

    [[nodiscard]] const std::set<std::string, std::less<>>& flags() const { return flags_; }
    [[nodiscard]] bool has(std::string_view flag) const { return flags_.contains(flag); }
    void set(const std::string& flag, bool on = true);
    [[nodiscard]] bool isActive(const Logic& logic) const;

    [[nodiscard]] bool isDelayed(const ZoneName& zone) const;

    /// Returns whether the zone fires now, and not later or never.
    bool trigger(const ZoneName& zone, const Logic& logic);
    /// Clears, sets, and starts its once or its cooldown.
    void fire(const ZoneName& zone, const Logic& logic);
    /// Runs every clock. Returns the ids of that level's zones whose delay is over, the longest due first. Throws
    /// std::invalid_argument unless `seconds` is finite and not negative.
    [[nodiscard]] std::vector<std::string> advance(double seconds, const std::string& level);

private:
    std::set<std::string, std::less<>> flags_;
    std::set<ZoneName> spent_;
    std::map<ZoneName, double> cooling_;
    std::vector<std::pair<ZoneName, double>> delayed_; ///< In the order of their triggers.
};

} // namespace zonesmith
