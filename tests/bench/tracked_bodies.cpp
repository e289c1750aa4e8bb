#include "tables.h"
#include "workloads.h"
#include "zonesmith/runtime/scatter.h"
#include "zonesmith/runtime/tracker.h"

#include <box2d/box2d.h>

#include <array>
#include <stdexcept>

namespace zonesmith::bench {
namespace {

constexpr std::size_t trackedCount = 10'000;

/// Bodies that walk at one speed. Each takes a new heading every 60 steps, and turns back at the level's edge.
class Walkers {
public:
    Walkers(const Box& area, double speed) : area_(area), speed_(speed), at_(scatterPoints(area, trackedCount, 1)) {
        const std::vector<Vec2> goals = scatterPoints({{-1, -1}, {1, 1}}, trackedCount, 2);
        std::ranges::transform(goals, std::back_inserter(headings_), [](Vec2 goal) { return goal / length(goal); });
    }

    [[nodiscard]] const std::vector<Vec2>& at() const { return at_; }

    void step() {
        ++steps_;
        for (std::size_t i = 0; i < at_.size(); ++i) {
            if ((i + steps_) % 60 == 0) {
                std::swap(headings_[i], headings_[(i + 60 * steps_) % at_.size()]);
            }
        }
        for (std::size_t i = 0; i < at_.size(); ++i) {
            if (!area_.contains(at_[i] + headings_[i] * speed_)) {
                headings_[i] = -headings_[i];
            }
            at_[i] = at_[i] + headings_[i] * speed_;
        }
    }

private:
    Box area_;
    double speed_;
    std::size_t steps_ = 0;
    std::vector<Vec2> at_;
    std::vector<Vec2> headings_;
};

class TrackedByZonesmith {
public:
    TrackedByZonesmith(const Workload& workload, const BodyOptions& body, const std::vector<Vec2>& at)
        : zones_(workload.zones) {
        std::ranges::generate(bodies_, [&] { return tracker_.add(body); });
        tracker_.moveAll(bodies_, at);
    }

    void aimAt(const std::vector<Vec2>& to) { to_ = to; }
    void step() { benchmark::DoNotOptimize(tracker_.moveAll(bodies_, to_).size()); }

    [[nodiscard]] std::vector<std::uint32_t> zonesOf(std::size_t body) const {
        std::vector<std::uint32_t> found(tracker_.zonesOf(bodies_[body], {}));
        tracker_.zonesOf(bodies_[body], found);
        return found;
    }

private:
    ZoneSet zones_;
    Tracker tracker_{zones_};
    std::vector<BodyId> bodies_ = std::vector<BodyId>(trackedCount);
    std::span<const Vec2> to_;
};

/// Box2D at its cheapest: no gravity, no continuous collision, and bodies that pass through one another.
class TrackedByBox2d {
public:
    TrackedByBox2d(const Workload& workload, const BodyOptions& options, const std::vector<Vec2>& at) {
        world_.SetContinuousPhysics(false);
        world_.SetAllowSleeping(false);
        const b2BodyDef still;
        b2Body* ground = world_.CreateBody(&still);
        for (std::size_t zone = 0; zone < workload.zones.size(); ++zone) {
            std::vector<b2Vec2> corners;
            std::ranges::transform(workload.zones[zone]->shape.outline, std::back_inserter(corners), inMetres);
            b2PolygonShape polygon;
            polygon.Set(corners.data(), static_cast<int>(corners.size()));
            b2FixtureDef sensor;
            sensor.shape = &polygon;
            sensor.isSensor = true;
            sensor.userData.pointer = zone;
            ground->CreateFixture(&sensor);
        }
        b2CircleShape circle;
        circle.m_radius = inMetres({options.radius, 0}).x;
        b2FixtureDef fixture;
        fixture.shape = &circle;
        fixture.filter.groupIndex = -1;
        for (const Vec2 start : at) {
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.position = inMetres(start);
            bodies_.emplace_back(world_.CreateBody(&body))->CreateFixture(&fixture);
        }
        settle();
    }

    void aimAt(const std::vector<Vec2>& to) {
        for (std::size_t i = 0; i < to.size(); ++i) {
            bodies_[i]->SetLinearVelocity(ticksPerSecond * (inMetres(to[i]) - bodies_[i]->GetPosition()));
        }
    }
    void step() { world_.Step(1 / ticksPerSecond, 1, 1); }
    /// Box2D finds contacts before it moves bodies, so they lag a step.
    void settle() { world_.Step(0, 1, 1); }

    [[nodiscard]] std::vector<std::uint32_t> zonesOf(std::size_t body) const {
        std::vector<std::uint32_t> found;
        for (const b2ContactEdge* edge = bodies_[body]->GetContactList(); edge; edge = edge->next) {
            if (edge->contact->IsTouching()) {
                found.push_back(static_cast<std::uint32_t>(edge->contact->GetFixtureA()->GetUserData().pointer));
            }
        }
        std::ranges::sort(found);
        return found;
    }

private:
    static constexpr float ticksPerSecond = 60;

    static b2Vec2 inMetres(Vec2 pixels) {
        return {static_cast<float>(pixels.x / 32), static_cast<float>(pixels.y / 32)};
    }

    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
};

struct BodyMotion {
    std::string name;
    BodyOptions body;
    double speed = 0;
    Workload (*zones)(std::size_t) = uniformZones;
};

/// A contender that has walked long enough to be in its steady state.
template <class Contender> struct TrackedCrowd {
    explicit TrackedCrowd(const BodyMotion& motion)
        : workload(motion.zones(10'000)), walkers(workload.area, motion.speed),
          contender(workload, motion.body, walkers.at()) {
        for (int step = 0; step < 60; ++step) {
            aim();
            contender.step();
        }
    }

    void aim() {
        walkers.step();
        contender.aimAt(walkers.at());
    }

    Workload workload;
    Walkers walkers;
    Contender contender;
};

struct TrackingRace {
    explicit TrackingRace(const BodyMotion& motion) : ours(motion), theirs(motion) {
        theirs.contender.settle();
        for (std::size_t body = 0; body < trackedCount; ++body) {
            std::vector<std::uint32_t> disputed;
            std::ranges::set_symmetric_difference(ours.contender.zonesOf(body), theirs.contender.zonesOf(body),
                                                  std::back_inserter(disputed));
            for (const std::uint32_t zone : disputed) {
                // Box2D's polygons have a skin of a third of a pixel.
                const double apart = distanceToOutline(ours.workload.zones[zone]->shape, ours.walkers.at()[body]);
                if (std::abs(apart - motion.body.radius) > 0.5) {
                    throw std::runtime_error(motion.name + ": Box2D disagrees on body " + std::to_string(body));
                }
            }
        }
    }

    TrackedCrowd<TrackedByZonesmith> ours;
    TrackedCrowd<TrackedByBox2d> theirs;
};

template <class Contender> void timeSteps(benchmark::State& state, TrackedCrowd<Contender>& crowd) {
    for ([[maybe_unused]] const auto turn : state) {
        state.PauseTiming();
        crowd.aim();
        state.ResumeTiming();
        crowd.contender.step();
    }
    state.SetItemsProcessed(state.iterations() * std::int64_t{trackedCount});
}

void defineTrackedBodies() {
    const std::array<BodyMotion, 4> motions{{{"points, 1 px a step", {}, 1},
                                             {"points, 4 px a step", {}, 4},
                                             {"circles, 4 px a step", {.radius = 8}, 4},
                                             {"points, 16 px a step", {}, 16}}};
    for (const BodyMotion& motion : motions) {
        const auto race = [motion, made = std::make_shared<std::optional<TrackingRace>>()]() -> TrackingRace& {
            return *made ? **made : made->emplace(motion);
        };
        const std::string ours = "tracker/" + motion.name + "/zonesmith";
        const std::string theirs = "tracker/" + motion.name + "/box2d";
        measure(ours, [race](benchmark::State& state) { timeSteps(state, race().ours); });
        measure(theirs, [race](benchmark::State& state) { timeSteps(state, race().theirs); });
        const std::string table = "A step of one body among 10,000";
        showNanoseconds({table, motion.name, "Zonesmith"}, ours);
        showNanoseconds({table, motion.name, "Box2D sensors"}, theirs);
        showRatio({table, motion.name, "Ratio"}, theirs, ours);
    }
}

std::string measureCrowd(const BodyMotion& motion) {
    std::string name = "boxes/" + motion.name;
    const auto crowd = std::make_shared<std::optional<TrackedCrowd<TrackedByZonesmith>>>();
    measure(name,
            [motion, crowd](benchmark::State& state) { timeSteps(state, *crowd ? **crowd : crowd->emplace(motion)); });
    return name;
}

void defineTrackedBoxes() {
    const BodyOptions box{.width = 12, .height = 32};
    const std::array<BodyMotion, 4> motions{{{"1 px a step", box, 1},
                                             {"4 px a step", box, 4},
                                             {"16 px a step", box, 16},
                                             {"4 px a step, mixed shapes", box, 4, mixedZones}}};
    for (const BodyMotion& motion : motions) {
        const std::string ofPoint = measureCrowd({motion.name + "/point", {}, motion.speed, motion.zones});
        const std::string ofBox = measureCrowd({motion.name + "/box", motion.body, motion.speed, motion.zones});
        const std::string table = "A step of a 12 x 32 box among 10,000";
        showNanoseconds({table, motion.name, "Point"}, ofPoint);
        showNanoseconds({table, motion.name, "Box"}, ofBox);
        showRatio({table, motion.name, "Box over point"}, ofBox, ofPoint);
    }
}

const bool trackedBodiesAdded = addSuite(defineTrackedBodies);
const bool trackedBoxesAdded = addSuite(defineTrackedBoxes);

} // namespace
} // namespace zonesmith::bench
