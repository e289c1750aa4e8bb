#include "grids.h"

#include "cell_runs.h"
#include "grid_plan.h"

#include <numeric>
#include <optional>
#include <queue>

namespace zonesmith::point_index {
namespace {

// Allowances, in 4-byte words for each cell that is wanted.
constexpr double wordsInOneGrid = 6;
constexpr double wordsInAllGrids = 9;
constexpr double mostWords = 0x1p31;
constexpr double wordsOfAGrid = sizeof(Grid) / 4.0;
constexpr std::size_t crowdedList = std::size_t{3} * Grids::shortList;

class GridBuilder {
public:
    GridBuilder(Grids& grids, std::span<const Sieve> sieves, std::span<const Footprint> footprints, double cellsAPiece)
        : grids_(grids), sieves_(sieves), footprints_(footprints), cellsAPiece_(cellsAPiece),
          wordsLeft_(std::min(wordsInAllGrids * cellsAPiece * sieves.size(), mostWords)) {}

    void build() {
        std::vector<std::uint32_t> pieces(sieves_.size());
        std::iota(pieces.begin(), pieces.end(), 0U);
        const Box everywhere = Box::around({}, std::numeric_limits<double>::infinity());
        if (pieces.empty()) {
            grids_.starts = {0, 0};
            grids_.lists.resize(Grids::shortList);
            return;
        }
        grids_.top = *addGrid(pieces, everywhere, std::numeric_limits<double>::infinity());
        // The worst cells have the first claim on what memory is left.
        while (!crowded_.empty() && crowded_.top().size * cellsAPiece_ < wordsLeft_) {
            const CrowdedCell worst = crowded_.top();
            crowded_.pop();
            const std::span<const std::uint32_t> list = grids_.listOf(worst.cell);
            pieces.assign(list.begin(), list.end());
            if (const std::optional<Grid> grid = addGrid(pieces, worst.region, worst.size / 3.0)) {
                grids_.lists[grids_.starts[worst.cell]] =
                    Grids::finerMark + static_cast<std::uint32_t>(grids_.finer.size());
                grids_.finer.push_back(*grid);
            }
        }
        grids_.finer.shrink_to_fit();
        grids_.starts.shrink_to_fit();
        grids_.lists.shrink_to_fit();
    }

private:
    struct Run {
        std::uint32_t piece;
        std::uint32_t cell;
        std::uint32_t count;
    };

    struct CrowdedCell {
        std::size_t size = 0;
        std::uint32_t cell = 0;
        Box region;

        bool operator<(const CrowdedCell& other) const { return size < other.size; }
    };

    /// Adds none if its lists would be longer than `longestMean` on average.
    std::optional<Grid> addGrid(std::span<const std::uint32_t> pieces, const Box& region, double longestMean) {
        const GridPlan plan(footprints_, pieces, region);
        const double allowance = std::min(wordsInOneGrid * cellsAPiece_ * pieces.size(), wordsLeft_);
        for (double wanted = cellsAPiece_ * pieces.size();; wanted *= 0.7) {
            Grid grid = plan.gridOf(std::min(wanted, allowance));
            grid.firstCell = static_cast<std::uint32_t>(grids_.starts.size());
            const std::uint32_t cells = grid.columns * grid.down.count();
            const double expected = plan.entriesIn(grid);
            if (expected > longestMean * cells) {
                return std::nullopt;
            }
            if (cells > 1 && cells + expected > allowance) {
                continue;
            }
            // The plan only estimates. One cell always fits.
            if (const std::optional<std::size_t> entries = findRuns(grid, pieces, allowance - cells)) {
                fillLists(cells, *entries);
                wordsLeft_ -= static_cast<double>(cells + *entries) + wordsOfAGrid;
                noteCrowdedCells(grid, region, pieces.size());
                return grid;
            }
        }
    }

    /// The number of entries, unless there are too many.
    std::optional<std::size_t> findRuns(const Grid& grid, std::span<const std::uint32_t> pieces, double mostEntries) {
        runs_.clear();
        runs_.reserve(5 * pieces.size());
        std::size_t entries = 0;
        for (const std::uint32_t piece : pieces) {
            forEachCellRun(grid, sieves_[piece], footprints_[piece].bounds,
                           [&](std::uint32_t cell, std::uint32_t count) {
                               runs_.push_back({piece, cell, count});
                               entries += count;
                           });
            if (static_cast<double>(entries) > mostEntries) {
                return std::nullopt;
            }
        }
        return entries;
    }

    void fillLists(std::uint32_t cells, std::size_t entries) {
        const std::size_t firstCell = grids_.starts.size();
        auto end = static_cast<std::uint32_t>(grids_.lists.size());
        grids_.starts.resize(firstCell + cells + 1);
        grids_.lists.resize(end + entries + Grids::shortList);
        std::uint32_t* const starts = grids_.starts.data();
        std::uint32_t* const lists = grids_.lists.data();
        // First by how much each list is longer than the one before, then where it ends.
        for (const Run& run : runs_) {
            ++starts[run.cell];
            --starts[run.cell + run.count];
        }
        std::uint32_t size = 0;
        for (std::size_t cell = firstCell; cell <= firstCell + cells; ++cell) {
            size += starts[cell];
            starts[cell] = end += size;
        }
        for (std::size_t i = runs_.size(); i-- > 0;) {
            const Run run = runs_[i];
            for (std::uint32_t cell = run.cell; cell < run.cell + run.count; ++cell) {
                lists[--starts[cell]] = run.piece;
            }
        }
    }

    void noteCrowdedCells(const Grid& grid, const Box& region, std::size_t pieces) {
        const std::uint32_t cells = grid.columns * grid.down.count();
        for (std::uint32_t i = 0; i < cells; ++i) {
            const std::size_t size = grids_.listOf(grid.firstCell + i).size();
            // Pieces that one finer grid could not part at all will not yield to another.
            if (size > crowdedList && (size < pieces || grid.firstCell == 0)) {
                Box within = region;
                narrow(grid.across, i % grid.columns, within.min.x, within.max.x);
                narrow(grid.down, i / grid.columns, within.min.y, within.max.y);
                crowded_.push({size, grid.firstCell + i, within});
            }
        }
    }

    static void narrow(const Steps& steps, std::uint32_t step, double& low, double& high) {
        low = step > 0 ? steps.border(step) : low;
        high = step + 1 < steps.count() ? steps.border(step + 1) : high;
    }

    Grids& grids_;
    std::span<const Sieve> sieves_;
    std::span<const Footprint> footprints_;
    double cellsAPiece_;
    double wordsLeft_;
    std::vector<Run> runs_;
    std::priority_queue<CrowdedCell> crowded_;
};

} // namespace

Grids::Grids(std::span<const Sieve> sieves, std::span<const Footprint> footprints, double cellsAPiece) {
    GridBuilder(*this, sieves, footprints, cellsAPiece).build();
}

} // namespace zonesmith::point_index
