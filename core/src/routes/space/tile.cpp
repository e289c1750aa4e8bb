#include "tile.h"

#include "zonesmith/base/disjoint_sets.h"
#include "zonesmith/base/progress.h"

#include <map>

// A sweep cuts a box into upright slabs in which no edges cross. Each slab is read afresh from top to bottom, so
// rounding in one can't lead the next astray.

namespace zonesmith::space {
namespace {

struct LabelledRing {
    Ring ring;
    Label label = wall;
};

/// What of a ring lies on one side of a line. It winds round the same points there.
Ring clippedAt(const Ring& ring, double Vec2::* axis, double limit, double sign) {
    double Vec2::* const other = axis == &Vec2::x ? &Vec2::y : &Vec2::x;
    Ring kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        Vec2 a = ring[i];
        Vec2 b = ring[i + 1 == ring.size() ? 0 : i + 1];
        const double sideOfA = (a.*axis - limit) * sign;
        const double sideOfB = (b.*axis - limit) * sign;
        if (sideOfA >= 0) {
            kept.push_back(a);
        }
        if ((sideOfA < 0 && sideOfB > 0) || (sideOfA > 0 && sideOfB < 0)) {
            if (b.*axis < a.*axis) {
                std::swap(a, b);
            }
            Vec2& cut = kept.emplace_back();
            cut.*axis = limit;
            cut.*other = a.*other + (b.*other - a.*other) * ((limit - a.*axis) / (b.*axis - a.*axis));
        }
    }
    return kept;
}

void addClipped(std::vector<LabelledRing>& rings, Ring ring, Label label, const Box& box) {
    const Box bounds = boundsOf(ring);
    if (!bounds.intersects(box)) {
        return;
    }
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (bounds.min.*axis < box.min.*axis) {
            ring = clippedAt(ring, axis, box.min.*axis, 1);
        }
        if (bounds.max.*axis > box.max.*axis) {
            ring = clippedAt(ring, axis, box.max.*axis, -1);
        }
    }
    if (ring.size() > 2) {
        rings.push_back({std::move(ring), label});
    }
}

struct SweptEdge {
    Vec2 left;
    Vec2 right;
    Label label = wall;
    int winding = 0; ///< What passing it downwards adds.
    std::uint32_t number = 0;
    // At the sides of the present slab.
    double yAtLeft = 0;
    double yAtRight = 0;

    [[nodiscard]] double yAt(double x) const {
        return x == right.x ? right.y : left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x));
    }
};

class Cutter {
public:
    explicit Cutter(double hair) : hair_(hair) {}

    Rim cut(const Box& box, std::vector<LabelledRing> rings, int depth) {
        constexpr std::size_t mostVertices = 512;
        constexpr int deepest = 40;
        stopIfCancelled();
        std::size_t within = 0;
        for (const LabelledRing& one : rings) {
            within += static_cast<std::size_t>(std::ranges::count_if(one.ring, [&](Vec2 p) {
                return box.min.x < p.x && p.x < box.max.x && box.min.y < p.y && p.y < box.max.y;
            }));
        }
        if (within <= mostVertices || depth == deepest || box.width() < 1) {
            return sweep(box, rings);
        }
        const bool isWide = box.width() > box.height();
        const auto axis = isWide ? &Vec2::x : &Vec2::y;
        std::array halves{box, box};
        halves[0].max.*axis = halves[1].min.*axis = box.center().*axis;
        std::array<std::vector<LabelledRing>, 2> shares;
        for (LabelledRing& one : std::exchange(rings, {})) {
            addClipped(shares[0], one.ring, one.label, halves[0]);
            addClipped(shares[1], std::move(one.ring), one.label, halves[1]);
        }
        Rim rim = cut(halves[0], std::move(shares[0]), depth + 1);
        Rim second = cut(halves[1], std::move(shares[1]), depth + 1);
        const Side seam = isWide ? Right : Bottom;
        link(seam, rim[seam], second[isWide ? Left : Top]);
        rim[seam] = std::move(second[seam]);
        for (const Side side : isWide ? std::array{Top, Bottom} : std::array{Left, Right}) {
            rim[side].insert(rim[side].end(), second[side].begin(), second[side].end());
        }
        return rim;
    }

    std::vector<Cell> cells;
    std::vector<const std::vector<Label>*> labels; ///< By cell. Equal sets are one object.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> links;

private:
    /// A cell that reaches the present slab, and the edges above and below it.
    struct Open {
        std::uint32_t cell = 0;
        std::uint32_t top = 0;
        std::uint32_t bottom = 0;
    };

    void link(Side side, std::span<const std::uint32_t> first, std::span<const std::uint32_t> second) {
        joinAlong(side, cells, first, cells, second, hair_,
                  [this](std::uint32_t a, std::uint32_t b) { links.emplace_back(a, b); });
    }

    static std::vector<SweptEdge> edgesOf(const Box& box, const std::vector<LabelledRing>& rings) {
        std::vector<SweptEdge> edges{{box.min, {box.max.x, box.min.y}}, {{box.min.x, box.max.y}, box.max}};
        for (const auto& [ring, label] : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Vec2 a = ring[i];
                const Vec2 b = ring[i + 1 == ring.size() ? 0 : i + 1];
                if (a.x != b.x) {
                    edges.push_back(a.x < b.x ? SweptEdge{a, b, label, 1} : SweptEdge{b, a, label, -1});
                }
            }
        }
        for (std::uint32_t number = 0; number < edges.size(); ++number) {
            edges[number].number = number;
        }
        std::ranges::sort(edges, {}, [](const SweptEdge& edge) { return std::pair{edge.left.x, edge.number}; });
        return edges;
    }

    Rim sweep(const Box& box, const std::vector<LabelledRing>& rings) {
        std::vector<SweptEdge> edges = edgesOf(box, rings);
        std::vector<SweptEdge*> active;
        Rim rim;
        open_.clear();
        auto next = edges.begin();
        for (double x = box.min.x; x < box.max.x;) {
            std::erase_if(active, [x](const SweptEdge* edge) { return edge->right.x <= x; });
            for (; next != edges.end() && next->left.x <= x; ++next) {
                next->yAtRight = next->left.y;
                active.push_back(&*next);
            }
            double end = next == edges.end() ? box.max.x : next->left.x;
            for (SweptEdge* edge : active) {
                end = std::min(end, edge->right.x);
                edge->yAtLeft = edge->yAtRight;
            }
            end = orderUpToCrossing(active, x, end);
            readSlab(active, x, end, box, rim);
            x = end;
        }
        for (const Open& one : open_) {
            rim[Right].push_back(one.cell);
        }
        return rim;
    }

    /// Sorts the edges from top to bottom, and returns how far from `x` that order holds.
    [[nodiscard]] double orderUpToCrossing(std::vector<SweptEdge*>& active, double x, double end) const {
        for (double tried = x; tried != end;) {
            tried = end;
            // They are nearly in order already.
            for (std::size_t i = 0; i < active.size(); ++i) {
                SweptEdge* const edge = active[i];
                edge->yAtRight = edge->yAt(end);
                std::size_t place = i;
                for (; place > 0 &&
                       active[place - 1]->yAtLeft + active[place - 1]->yAtRight > edge->yAtLeft + edge->yAtRight;
                     --place) {
                    active[place] = active[place - 1];
                }
                active[place] = edge;
            }
            for (std::size_t i = 0; i + 1 < active.size(); ++i) {
                const double atLeft = active[i + 1]->yAtLeft - active[i]->yAtLeft;
                const double atRight = active[i + 1]->yAtRight - active[i]->yAtRight;
                if (std::min(atLeft, atRight) < -hair_) {
                    const double crossing = x + (tried - x) * (atLeft / (atLeft - atRight));
                    end = crossing > x && crossing < end ? crossing : end;
                }
            }
        }
        return end;
    }

    const std::vector<Label>* labelsInEffect() {
        present_.clear();
        for (const auto& [label, winding] : windings_) {
            if (winding > 0) {
                present_.push_back(label);
            }
        }
        return &sets_.try_emplace(present_).first->first;
    }

    void pass(const SweptEdge& edge, int& walls) {
        if (edge.label == wall) {
            walls += edge.winding;
            return;
        }
        auto& winding = windings_[edge.label];
        winding += edge.winding;
        if (winding == 0) {
            windings_.erase(edge.label);
        }
    }

    void readSlab(const std::vector<SweptEdge*>& active, double x, double end, const Box& box, Rim& rim) {
        std::swap(before_, open_);
        open_.clear();
        begun_.clear();
        ended_.clear();
        int walls = 0;
        double above = std::numeric_limits<double>::lowest();
        auto earlier = before_.begin();
        for (std::size_t i = 0; i < active.size(); ++i) {
            const SweptEdge& top = *active[i];
            pass(top, walls);
            if (walls > 0 || i + 1 == active.size()) {
                continue;
            }
            const SweptEdge& bottom = *active[i + 1];
            const double middle = (top.yAtLeft + top.yAtRight) / 2;
            if ((bottom.yAtLeft + bottom.yAtRight) / 2 - middle <= hair_) {
                continue;
            }
            const std::vector<Label>* set = windings_.empty() ? &none_ : labelsInEffect();
            const auto same = std::find_if(earlier, before_.end(), [&](const Open& one) {
                return one.top == top.number && one.bottom == bottom.number && labels[one.cell] == set;
            });
            auto cell = static_cast<std::uint32_t>(cells.size());
            if (same == before_.end()) {
                cells.push_back({x, end, top.yAtLeft, top.yAtRight, bottom.yAtLeft, bottom.yAtRight});
                labels.push_back(set);
                begun_.push_back(cell);
                addToRim(cell, box, rim);
            } else {
                cell = same->cell;
                cells[cell].right = end;
                cells[cell].topRight = top.yAtRight;
                cells[cell].bottomRight = bottom.yAtRight;
                std::transform(earlier, same, std::back_inserter(ended_), std::mem_fn(&Open::cell));
                earlier = same + 1;
            }
            if (middle - above <= 2 * hair_ && std::max(cells[cell].left, cells[open_.back().cell].left) == x) {
                links.emplace_back(open_.back().cell, cell);
            }
            above = (bottom.yAtLeft + bottom.yAtRight) / 2;
            open_.push_back({cell, top.number, bottom.number});
        }
        std::transform(earlier, before_.end(), std::back_inserter(ended_), std::mem_fn(&Open::cell));
        link(Right, ended_, begun_);
    }

    void addToRim(std::uint32_t number, const Box& box, Rim& rim) const {
        const Cell& cell = cells[number];
        if (cell.left == box.min.x) {
            rim[Left].push_back(number);
        }
        if (std::max(cell.topLeft, cell.topRight) <= box.min.y + hair_) {
            rim[Top].push_back(number);
        }
        if (std::min(cell.bottomLeft, cell.bottomRight) >= box.max.y - hair_) {
            rim[Bottom].push_back(number);
        }
    }

    double hair_;
    std::vector<Open> open_;
    std::vector<Open> before_;
    std::vector<std::uint32_t> begun_;
    std::vector<std::uint32_t> ended_;
    std::map<Label, int> windings_;
    std::vector<Label> present_;
    std::vector<Label> none_;
    std::map<std::vector<Label>, bool> sets_;
};

} // namespace

Tile::Tile(const Box& box, std::vector<AreaPtr> itsAreas) : areas(std::move(itsAreas)) {
    std::vector<LabelledRing> rings;
    for (const AreaPtr& area : areas) {
        for (const Ring& ring : area->rings) {
            addClipped(rings, ring, area->label, box);
        }
    }
    Cutter cutter(hairIn(box));
    rim = cutter.cut(box, std::move(rings), 0);
    cells.assign(cutter.cells.begin(), cutter.cells.end());

    DisjointSets joined(cells.size());
    firstNeighbours.resize(cells.size() + 1);
    for (const auto& [a, b] : cutter.links) {
        ++firstNeighbours[a];
        ++firstNeighbours[b];
        if (*cutter.labels[a] == *cutter.labels[b]) {
            joined.join(a, b);
        }
    }
    std::partial_sum(firstNeighbours.begin(), firstNeighbours.end(), firstNeighbours.begin());
    neighbours.resize(firstNeighbours.back());
    for (const auto& [a, b] : cutter.links) {
        neighbours[--firstNeighbours[a]] = b;
        neighbours[--firstNeighbours[b]] = a;
    }
    parts = joined.groups();
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (parts[cell] == labelsOfParts.size()) {
            labelsOfParts.push_back(*cutter.labels[cell]);
        }
    }
}

} // namespace zonesmith::space
