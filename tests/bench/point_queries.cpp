#include "point_queries.h"

#include "peers/peers.h"
#include "tables.h"
#include "zonesmith/runtime/scatter.h"
#include "zonesmith/runtime/zone_set.h"

#include <map>
#include <stdexcept>

namespace zonesmith::bench {
namespace {

using MakePeer = std::unique_ptr<Peer> (*)(const std::vector<ZonePtr>&);

/// Too many for the processor to learn their branches.
constexpr std::size_t pointsInAll = 1 << 19;
constexpr std::size_t pointsATurn = 1 << 12;

/// One case's zones and points, and each contender once it is asked for.
class Contest {
public:
    explicit Contest(const PointCase& pointCase)
        : workload(pointCase.make()), found(std::max(64 * pointsATurn, workload.zones.size())), row_(pointCase.row),
          points_(pointCase.onEdges ? pointsOnEdges(workload.zones, pointsInAll)
                                    : scatterPoints(workload.area, pointsInAll, 2)) {
        const ZoneSet& set = ours(availableVectorCodes().front());
        showText({"Index", row_, "Bytes a zone"}, std::to_string(set.indexBytes() / set.size()));
        const std::size_t hundredths = 100 * set.queryBatch(points_, {}, {}) / pointsInAll;
        showText({"Index", row_, "Hits in 100 points"}, std::to_string(hundredths));
    }

    const ZoneSet& ours(VectorCode code) {
        return ours_.contains(code) ? ours_.at(code)
                                    : ours_.try_emplace(code, workload.zones, Method::HalfPlane, code).first->second;
    }

    const Peer& peer(MakePeer make) {
        std::unique_ptr<Peer>& made = peers_[make];
        if (!made) {
            made = make(workload.zones);
            checkHits(*made);
        }
        return *made;
    }

    template <class Ask> void time(benchmark::State& state, Ask ask) {
        for ([[maybe_unused]] const auto turn : state) {
            next_ = (next_ + pointsATurn) % pointsInAll;
            benchmark::DoNotOptimize(ask(std::span<const Vec2>(points_).subspan(next_, pointsATurn)));
        }
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(pointsATurn));
    }

    template <class Ask> void timeEach(benchmark::State& state, Ask ask) {
        time(state, [&](std::span<const Vec2> points) {
            std::size_t hits = 0;
            for (const Vec2 point : points) {
                hits += ask(point);
            }
            return hits;
        });
    }

    Workload workload;
    std::vector<std::uint32_t> found;

private:
    /// A peer rounds, so it may differ on an outline, and only there.
    void checkHits(const Peer& other) {
        const ZoneSet& set = ours(availableVectorCodes().front());
        const std::span<const Vec2> points = std::span(points_).first(pointsInAll / 16);
        const BatchAnswer batch = set.queryBatch(points);
        for (std::size_t i = 0; i < points.size(); ++i) {
            std::vector<std::uint32_t> theirs(found.data(), found.data() + other.query(points[i], found.data()));
            std::ranges::sort(theirs);
            std::vector<std::uint32_t> disputed;
            std::ranges::set_symmetric_difference(theirs, batch[i], std::back_inserter(disputed));
            const auto isClear = [&](std::uint32_t zone) {
                return distanceToOutline(set[zone].shape, points[i]) > 1e-9;
            };
            if (std::ranges::any_of(disputed, isClear) || !std::ranges::equal(set.query(points[i]), batch[i])) {
                throw std::runtime_error(row_ + ": the hits differ at point " + std::to_string(i));
            }
        }
    }

    std::string row_;
    std::vector<Vec2> points_;
    std::size_t next_ = 0;
    std::map<VectorCode, ZoneSet> ours_;
    std::map<MakePeer, std::unique_ptr<Peer>> peers_;
};

/// Registers the benchmarks of one case, which share a Contest. Each returns the benchmark's name.
class Entrants {
public:
    explicit Entrants(const PointCase& pointCase) : case_(pointCase) {}

    std::string single(VectorCode code) {
        return add("single/" + std::string(nameOf(code)), [code](benchmark::State& state, Contest& contest) {
            const ZoneSet& set = contest.ours(code);
            contest.timeEach(state, [&](Vec2 point) { return set.query(point, contest.found); });
        });
    }

    std::string batch(VectorCode code) {
        return add("batch/" + std::string(nameOf(code)), [code](benchmark::State& state, Contest& contest) {
            const ZoneSet& set = contest.ours(code);
            std::vector<std::uint32_t> starts(pointsATurn + 1);
            contest.time(state,
                         [&](std::span<const Vec2> points) { return set.queryBatch(points, contest.found, starts); });
        });
    }

    std::string peer(const std::string& name, MakePeer make) {
        return add(name, [make](benchmark::State& state, Contest& contest) {
            const Peer& other = contest.peer(make);
            contest.timeEach(state, [&](Vec2 point) { return other.query(point, contest.found.data()); });
        });
    }

    template <class Make> std::string build(const std::string& name, Make make) {
        return add("build/" + name, [make](benchmark::State& state, Contest& contest) {
            for ([[maybe_unused]] const auto turn : state) {
                benchmark::DoNotOptimize(make(contest.workload.zones));
            }
            state.SetItemsProcessed(state.iterations() * std::ssize(contest.workload.zones));
        });
    }

private:
    std::string add(const std::string& name, const std::function<void(benchmark::State&, Contest&)>& run) {
        std::string fullName = "points/" + case_.name + "/" + name;
        measure(fullName, [run, pointCase = case_, contest = contest_](benchmark::State& state) {
            run(state, *contest ? **contest : contest->emplace(pointCase));
        });
        return fullName;
    }

    PointCase case_;
    std::shared_ptr<std::optional<Contest>> contest_ = std::make_shared<std::optional<Contest>>();
};

void defineGeneratedCases() {
    comparePointQueries({"uniform-100", "100 zones", [] { return uniformZones(100); }});
    comparePointQueries({"uniform-10k", "10,000 zones", [] { return uniformZones(10'000); }});
    comparePointQueries({"uniform-100k", "100,000 zones", [] { return uniformZones(100'000); }});
    comparePointQueries({"clustered", "10,000 clustered, 5 huge", [] { return clusteredZones(10'000); }});
    comparePointQueries({"edges", "10,000, points on edges", [] { return uniformZones(10'000); }, true});
    comparePointQueries({"mixed", "10,000 of mixed shapes", [] { return mixedZones(10'000); }});
    comparePointQueries({"stray", "10,000, one far away", [] { return withDistantZone(uniformZones(10'000)); }});
    comparePointQueries({"million", "1,000,000 zones", [] { return uniformZones(1'000'000); }, false, true});
}

[[maybe_unused]] const bool generatedCasesAdded = addSuite(defineGeneratedCases);

} // namespace

void comparePointQueries(const PointCase& pointCase) {
    Entrants entrants(pointCase);
    const std::string& row = pointCase.row;
    const std::string single = entrants.single(availableVectorCodes().front());
    const std::string batch = entrants.batch(availableVectorCodes().front());
    const auto compareWith = [&](const std::string& name, MakePeer make) {
        std::string peer = entrants.peer(name, make);
        showRatio({"Times as fast as", row, name + ", single"}, peer, single);
        showRatio({"Times as fast as", row, name + ", batch"}, peer, batch);
        showNanoseconds({"Time a point", row, name}, peer);
        return peer;
    };
    const std::string rTree = compareWith("R-tree", makeBoostRTree);
    if (!pointCase.onlyRTree) {
        compareWith("GEOS", makeGeosTree);
        compareWith("Box2D", makeBox2dTree);
    }
    showNanoseconds({"Time a point", row, "Ours, single"}, single);
    showNanoseconds({"Time a point", row, "Ours, batch"}, batch);

    const std::string ourBuild =
        entrants.build("ours", [](const std::vector<ZonePtr>& zones) { return ZoneSet(zones); });
    showNanoseconds({"Index", row, "Build a zone"}, ourBuild);
    showRatio({"Index", row, "Over the R-tree's build"}, ourBuild, entrants.build("R-tree", makeBoostRTree));

    if (pointCase.name == "uniform-10k") {
        for (const VectorCode code : availableVectorCodes().subspan(1)) {
            const std::string table = "Other code against the R-tree, " + row;
            showRatio({table, std::string(nameOf(code)), "Single"}, rTree, entrants.single(code));
            showRatio({table, std::string(nameOf(code)), "Batch"}, rTree, entrants.batch(code));
        }
    }
}

} // namespace zonesmith::bench
