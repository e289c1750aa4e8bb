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
    TrackedByZonesmith(const Workload& workload, double radius, const std::vector<Vec2>& at) : zones_(workload.zones) {
        std::ranges::generate(bodies_, [&] { return tracker_.add({.radius = radius}); });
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
    TrackedByBox2d(const Workload& workload, double radius, const std::vector<Vec2>& at) {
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
        circle.m_radius = inMetres({radius, 0}).x;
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
    double radius = 0;
    double speed = 0;
};

/// A contender that has walked long enough to be in its steady state.
template <class Contender> struct TrackedCrowd {
    explicit TrackedCrowd(const BodyMotion& motion)
        : walkers(workload.area, motion.speed), contender(workload, motion.radius, walkers.at()) {
        for (int step = 0; step < 60; ++step) {
            aim();
            contender.step();
        }
    }

    void aim() {
        walkers.step();
        contender.aimAt(walkers.at());
    }

    Workload workload = uniformZones(10'000);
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
                if (std::abs(apart - motion.radius) > 0.5) {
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
    const std::array<BodyMotion, 4> motions{{{"points, 1 px a step", 0, 1},
                                             {"points, 4 px a step", 0, 4},
                                             {"circles, 4 px a step", 8, 4},
                                             {"points, 16 px a step", 0, 16}}};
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

const bool trackedBodiesAdded = addSuite(defineTrackedBodies);

} // namespace
} // namespace zonesmith::bench
