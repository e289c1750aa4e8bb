#include "sample_shapes.h"

#include <array>
#include <numbers>
#include <set>
#include <sstream>

namespace zonesmith::test {
namespace {

using Tile = std::pair<int, int>;
constexpr std::array<Tile, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Tile stepped(Tile tile, std::size_t heading) {
    return {tile.first + headings[heading % 4].first, tile.second + headings[heading % 4].second};
}

std::set<Tile> joinedTiles(Random& random, int size) {
    std::set<Tile> tiles;
    std::set<Tile> seen;
    std::vector<Tile> pending{{size / 2, size / 2}};
    while (!pending.empty()) {
        const Tile tile = pending.back();
        pending.pop_back();
        const bool inRange = std::min(tile.first, tile.second) >= 0 && std::max(tile.first, tile.second) < size;
        if (inRange && seen.insert(tile).second && (tiles.empty() || random() % 4 != 0)) {
            tiles.insert(tile);
            for (std::size_t heading = 0; heading < 4; ++heading) {
                pending.push_back(stepped(tile, heading));
            }
        }
    }
    return tiles;
}

} // namespace

double between(Random& random, double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(random() >> 11U), -53);
}

Ring ellipse(std::size_t count, double width, double height) {
    Ring ring;
    for (std::size_t i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(count);
        ring.push_back({width / 2 * std::cos(angle), height / 2 * std::sin(angle)});
    }
    return ring;
}

Ring blob(Random& random, std::size_t count, Vec2 center, double least, double most) {
    Ring ring = ellipse(count, 2, 2);
    for (Vec2& vertex : ring) {
        vertex = center + vertex * between(random, least, most);
    }
    if (random() % 2 == 0) {
        std::ranges::reverse(ring);
    }
    return ring;
}

Ring latticeRing(Random& random, std::size_t count, unsigned size) {
    Ring ring(count);
    for (Vec2& vertex : ring) {
        vertex = {static_cast<double>(random() % size), static_cast<double>(random() % size)};
    }
    return ring;
}

Shape freeFormShape(Random& random, Vec2 center) {
    Shape shape = Shape::polygon(blob(random, 8 + random() % 40, center, 50, 120));
    for (const Vec2 offset : ellipse(4, 50, 50)) {
        if (random() % 3 == 0) {
            shape.holes.push_back(blob(random, 3 + random() % 6, center + offset, 3, 15));
        }
    }
    return shape;
}

Shape tileShape(Random& random, int size) {
    const std::set<Tile> tiles = joinedTiles(random, size);
    std::set<std::pair<Tile, std::size_t>> sides; // Each from a corner, along a heading.
    for (const Tile& tile : tiles) {
        Tile corner = tile;
        for (std::size_t heading = 0; heading < 4; ++heading) {
            if (!tiles.contains(stepped(tile, heading + 3))) {
                sides.emplace(corner, heading);
            }
            corner = stepped(corner, heading);
        }
    }
    Shape shape;
    while (!sides.empty()) {
        Ring& ring = shape.outline.empty() ? shape.outline : shape.holes.emplace_back();
        const auto first = *sides.begin();
        auto side = first;
        do {
            ring.push_back({16.0 * side.first.first, 16.0 * side.first.second});
            // Turning towards the empty side first keeps a ring from touching itself.
            side = {stepped(side.first, side.second), (side.second + 3) % 4};
            while (sides.erase(side) == 0) {
                side.second = (side.second + 1) % 4;
            }
        } while (side != first);
    }
    return shape;
}

std::string describe(const Shape& shape) {
    std::ostringstream text;
    text.precision(17);
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        for (const Vec2 vertex : shape.ring(r)) {
            text << vertex.x << ',' << vertex.y << ' ';
        }
        text << "; ";
    }
    return text.str();
}

} // namespace zonesmith::test
