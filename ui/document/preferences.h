#pragma once

#include <QObject>

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace zonesmith {

struct Settings;

/// A switch that belongs to the user, not to a level.
struct Option {
    std::string_view key;
    bool byDefault;
};

namespace options {
inline constexpr Option showGrid{"showGrid", true};
inline constexpr Option showLabels{"showLabels", true};
inline constexpr Option showBackdrop{"showBackdrop", true};
inline constexpr Option showTerrain{"showTerrain", true};
inline constexpr Option showReach{"showReach", true};
inline constexpr Option showJump{"showJump", false};
inline constexpr Option showMinimap{"showMinimap", true};
inline constexpr Option dimOtherLayers{"dimOtherLayers", false};
inline constexpr Option snapToGrid{"snapToGrid", false};
inline constexpr Option snapToVertices{"snapToVertices", true};
inline constexpr Option snapToEdges{"snapToEdges", true};
inline constexpr Option keepSeams{"keepSeams", true};
inline constexpr Option keepConvex{"keepConvex", false};
inline constexpr Option followMap{"followMap", false};
} // namespace options

/// The switches, remembered between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] bool isOn(const Option& option) const;
    void set(const Option& option, bool on);

    /// By name, for all levels of a project, or else for all maps of a folder.
    [[nodiscard]] const std::set<std::string>& hiddenMapLayers(const Settings& level) const;
    void showMapLayer(const Settings& level, const std::string& name, bool shown);

Q_SIGNALS:
    void changed();

private:
    mutable std::map<std::string_view, bool> known_;
    mutable std::map<std::filesystem::path, std::set<std::string>> hiddenMapLayers_;
};

} // namespace zonesmith
