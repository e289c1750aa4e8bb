#include "zone_color.h"

#include <array>

namespace zonesmith {
namespace {

QColor colorFor(const Level& level, const std::string& typeName, const std::string& layer) {
    if (const ZoneType* type = level.settings.findType(typeName); type && !type->color.empty()) {
        return QColor::fromRgb(QColor::fromString(type->color).rgb());
    }
    static constexpr std::array<QRgb, 8> colors{0x35c2e8, 0xf2b134, 0xb388ff, 0x5fd38d,
                                                0xf48fd0, 0x7c9cff, 0xc6d94a, 0x2fd1bd};
    // Not std::hash: a level must look the same on every machine.
    std::uint32_t hash = 0;
    for (const char letter : typeName.empty() ? layer : typeName) {
        hash = hash * 31 + static_cast<unsigned char>(letter);
    }
    return QColor::fromRgb(colors[hash % colors.size()]);
}

} // namespace

QColor colorOf(const Level& level, const Zone& zone) { return colorFor(level, zone.type, zone.layer); }

QColor colorOf(const Level& level, const Probe& marker) { return colorFor(level, marker.type, marker.layer); }

} // namespace zonesmith
