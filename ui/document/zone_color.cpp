#include "zone_color.h"

#include <array>

namespace zonesmith {
namespace {

QColor colorFor(const Level& level, const std::string& typeName, const std::string& layer) {
    if (const ZoneType* type = level.settings.findType(typeName); type && !type->color.empty()) {
        return QColor::fromRgb(QColor::fromString(type->color).rgb());
    }
    const std::string& name = typeName.empty() ? layer : typeName;
    if (name.empty()) {
        return {0x35, 0xc2, 0xe8};
    }
    // Not std::hash: a level must look the same on every machine.
    std::uint32_t hash = 2166136261U;
    for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    hash ^= hash >> 16U;
    // Many shades, as a real game has dozens of types.
    constexpr std::array<std::pair<int, int>, 3> tones{{{200, 235}, {120, 250}, {230, 185}}};
    const auto [saturation, value] = tones.at(hash / 1024 % tones.size());
    return QColor::fromHsv(30 + static_cast<int>(hash % 20) * 15, saturation, value).toRgb();
}

} // namespace

QColor colorOf(const Level& level, const Zone& zone) { return colorFor(level, zone.type, zone.layer); }

QColor colorOf(const Level& level, const Probe& marker) { return colorFor(level, marker.type, marker.layer); }

} // namespace zonesmith
