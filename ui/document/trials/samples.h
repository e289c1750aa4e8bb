#pragma once

#include "document.h"

namespace zonesmith {

/// Unsaved points, and which of them the zones cover. An edit costs only the points near the zones it changes.
class Samples : public QObject {
    Q_OBJECT

public:
    static constexpr int maxScattered = 1'000'000;

    explicit Samples(Document& document);

    void scatter(const Box& area, std::size_t count, std::uint64_t seed);
    /// The points must be finite. With a `source`, the file that they come from, they show as a heat map.
    void setPoints(std::vector<Vec2> points, QString source = {});
    void clear() { setPoints({}); }

    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }
    [[nodiscard]] const QString& source() const { return source_; }
    [[nodiscard]] bool isHeatMap() const { return !source_.isEmpty(); }
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    /// How many points each zone holds, by slot. Empty when there are no points.
    [[nodiscard]] const std::vector<std::size_t>& hits() const { return hits_; }
    [[nodiscard]] std::size_t hitsOf(Slot zone) const { return zone < hits_.size() ? hits_[zone] : 0; }
    /// Whether the zone could hold points, and holds none.
    [[nodiscard]] bool isUnentered(Slot zone) const;
    [[nodiscard]] bool isCovered(std::size_t point) const { return depths_[point] > 0; }
    [[nodiscard]] std::size_t coveredCount() const { return covered_; }

    /// Calls `visit(number)` for each point in `area`.
    template <class Visit> void forEachIn(const Box& area, Visit visit) const {
        if (!area.intersects(bounds_)) {
            return;
        }
        const Cell first = cellOf(area.min);
        const Cell last = cellOf(area.max);
        for (std::size_t row = first.row; row <= last.row; ++row) {
            const std::size_t end = cellStarts_[row * side_ + last.column + 1];
            for (std::size_t place = cellStarts_[row * side_ + first.column]; place < end; ++place) {
                if (area.contains(points_[byCell_[place]])) {
                    visit(byCell_[place]);
                }
            }
        }
    }

Q_SIGNALS:
    /// The points, or which of them are covered.
    void changed();
    /// The points themselves. It comes before `changed`.
    void replaced();

private:
    struct Cell {
        std::size_t column = 0;
        std::size_t row = 0;
    };

    [[nodiscard]] Cell cellOf(Vec2 point) const;
    void sortIntoCells();
    /// Adds `step` to the depth of each point in the shape. Returns how many it holds.
    std::size_t tally(const Shape& shape, int step);
    void follow(const Change& change);

    Document* document_;
    std::vector<Vec2> points_;
    QString source_;
    std::vector<std::size_t> hits_;
    std::vector<int> depths_; ///< How many usable zones hold each point.
    std::size_t covered_ = 0;

    // A square grid over the points' bounds, row by row.
    Box bounds_;
    std::size_t side_ = 1;
    std::vector<std::size_t> cellStarts_;
    std::vector<std::size_t> byCell_;
};

} // namespace zonesmith
