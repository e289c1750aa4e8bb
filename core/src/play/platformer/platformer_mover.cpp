#include "../run.h"
#include "../stage.h"
#include "flood.h"
#include "search.h"

namespace zonesmith::play {
namespace {

class Jumper final : public Avatar {
public:
    Jumper(const World& world, const Grounds<Course>& courses) : world_(&world), courses_(&courses) {}

    void arrive(ArrivalId arrival, Senses& senses) override {
        runner_.emplace(*world_, courses_->of(world_->stageOf(world_->arrivals()[arrival].level)));
        runner_->arrive(body_, arrival, senses);
    }
    void tick(const Input& input, Senses& senses) override { runner_->tick(body_, input, senses); }
    [[nodiscard]] Vec2 position() const override { return {inPixels(body_.at.x), inPixels(body_.at.y)}; }
    [[nodiscard]] std::uint32_t restingPlace() const override {
        return body_.phase.mode == Mode::Ground && body_.speed == 0 ? body_.ledge : none;
    }

    void follow(std::span<const Step* const> steps, Run& run) override {
        const auto isHere = [&] { return run.goesOn() && !run.isInTransit(); };
        for (const Step* step : steps) {
            if (step->from.kind == Place::Kind::Rest) {
                const Action approach{.towards = step->via};
                while (isHere() && body_.ledge == step->from.number && (body_.at.x != step->via || body_.speed != 0)) {
                    run.tick(runner_->inputFor(approach, body_, true));
                }
            }
            for (const Action& action : step->actions) {
                for (int tick = 0; tick < action.ticks && isHere(); ++tick) {
                    run.tick(runner_->inputFor(action, body_, tick == 0));
                }
            }
        }
    }

private:
    const World* world_;
    const Grounds<Course>* courses_;
    std::optional<Runner> runner_;
    Body body_;
};

/// Its places are ledges.
class PlatformerMover final : public Mover {
public:
    explicit PlatformerMover(const World& world) : world_(&world), courses_(world) {}

    [[nodiscard]] bool isExact() const override { return false; }
    [[nodiscard]] std::unique_ptr<Avatar> makeAvatar() const override {
        return std::make_unique<Jumper>(*world_, courses_);
    }

    [[nodiscard]] Steps search(const Rulebook& rules, std::span<const Place> from, const Aim* aim) const override {
        return Search(rules, courses_.of(from.front().stage), aim).from(from);
    }

    [[nodiscard]] Steps flood(const Rulebook& rules, std::span<const Place> from, const Flooding& how) const override {
        return Flood(rules, courses_.of(from.front().stage), how).from(from);
    }

    [[nodiscard]] Box boundsOf(const Place& place) const override {
        const Course& course = courses_.of(place.stage);
        if (place.kind == Place::Kind::Arrival) {
            const Point at = course.placeOf(place.number);
            return boxOf(Span::at(at.x), Span::at(at.y));
        }
        const Ledge& ledge = course[place.number];
        return boxOf(ledge.xs, ledge.heightsOver(ledge.xs));
    }

    [[nodiscard]] TriggerId supportOf(const Place& place) const override {
        return courses_.of(place.stage)[place.number].support;
    }

    [[nodiscard]] bool isPlain(const Place& place) const override {
        return supportOf(place) == none && courses_.of(place.stage)[place.number].around.empty();
    }

private:
    const World* world_;
    Grounds<Course> courses_;
};

} // namespace

std::unique_ptr<Mover> platformerMover(const World& world) { return std::make_unique<PlatformerMover>(world); }

} // namespace zonesmith::play
