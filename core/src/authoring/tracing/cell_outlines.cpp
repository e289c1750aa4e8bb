#include "zonesmith/authoring/tracing/cell_outlines.h"

#include "flood.h"

#include <array>

namespace zonesmith {
namespace {

struct CellStep {
    int x;
    int y;
};

// East, south, west and north; and for each, the cell ahead and to the right of a corner.
constexpr std::array<CellStep, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<CellStep, 4> aheadRight{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};

struct CellGroups {
    int width;
    int height;
    std::vector<std::uint32_t> groups; ///< From 1.
    std::vector<bool> topWalked;

    [[nodiscard]] std::uint32_t at(int x, int y) const {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : groups[cellNumber(x, y, width)];
    }

    /// Walks from a cell's top edge with the group on the right. Turning left wherever it can, a ring goes round one
    /// empty area, and so never touches itself.
    Ring walk(int startX, int startY) {
        const std::uint32_t group = at(startX, startY);
        Ring ring;
        int x = startX;
        int y = startY;
        std::size_t heading = 0;
        do {
            if (heading == 0) {
                topWalked[cellNumber(x, y, width)] = true;
            }
            x += headings[heading].x;
            y += headings[heading].y;
            const auto isOpen = [&](std::size_t way) {
                return at(x + aheadRight[way].x, y + aheadRight[way].y) == group;
            };
            const std::size_t left = (heading + 3) % 4;
            if (isOpen(left) || !isOpen(heading)) {
                heading = isOpen(left) ? left : (heading + 1) % 4;
                ring.push_back({static_cast<double>(x), static_cast<double>(y)});
            }
        } while (x != startX || y != startY || heading != 0);
        std::rotate(ring.begin(), ring.end() - 1, ring.end());
        return ring;
    }
};

} // namespace

std::vector<Shape> outlinesOfCells(std::span<const std::uint8_t> mask, int width, int height) {
    CellGroups cells{width, height, std::vector<std::uint32_t>(mask.size()), std::vector<bool>(mask.size())};
    std::vector<Shape> shapes;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const std::size_t cell = cellNumber(x, y, width);
            if (mask[cell] == 0 || cells.topWalked[cell] || cells.at(x, y - 1) != 0) {
                continue;
            }
            if (cells.groups[cell] != 0) {
                Shape& shape = shapes[cells.groups[cell] - 1];
                shape.holes.push_back(cells.walk(x, y));
                shape.split = true;
                continue;
            }
            flood(x, y, width, height, [&](int atX, int atY) {
                const std::size_t next = cellNumber(atX, atY, width);
                if (mask[next] == 0 || cells.groups[next] != 0) {
                    return false;
                }
                cells.groups[next] = static_cast<std::uint32_t>(shapes.size() + 1);
                return true;
            });
            shapes.push_back(Shape::polygon(cells.walk(x, y)));
            shapes.back().split = shapes.back().outline.size() > 4;
        }
    }
    return shapes;
}

} // namespace zonesmith
