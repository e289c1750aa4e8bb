#include "zonesmith/runtime/triggers.h"

#include "zonesmith/base/json.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/model/game_file.h"

#include <algorithm>
#include <deque>
#include <stdexcept>

namespace zonesmith {
namespace {

/// A callback may destroy the level at play, and its events then go with it.
template <class Play, class Call> std::span<const TriggerEvent> holding(const std::shared_ptr<Play>& owned, Call call) {
    const std::shared_ptr<Play> held = owned; // NOLINT(performance-unnecessary-copy-initialization)
    const std::span<const TriggerEvent> events = call(*held);
    return held.use_count() > 1 ? events : std::span<const TriggerEvent>();
}

} // namespace

ZoneMask ZoneChoice::maskIn(const ZoneSet& zones) const {
    const auto allows = [](const std::vector<std::string>& list, const std::string& name) {
        return list.empty() || std::ranges::count(list, name) > 0;
    };
    if (layers.empty() && tags.empty() && types.empty()) {
        return {};
    }
    return {zones, [&](const Zone& zone) {
                return allows(layers, zone.layer) && allows(types, zone.type) &&
                       (tags.empty() || std::ranges::find_first_of(zone.tags, tags) != zone.tags.end());
            }};
}

class Triggers::Play {
public:
    using Kind = TriggerEvent::Kind;

    /// A zone that keeps its level alive, as a reload may come between an event and its callback.
    using HeldZone = std::shared_ptr<const Zone>;

    struct Watch {
        std::string type;
        Callback callback;
        HeldZone winner;
    };

    struct Body {
        bool isAlive = true;
        TriggerBody options;
        BodyId tracked = 0;
        std::optional<Vec2> at;
        std::vector<std::uint32_t> inside;
        std::vector<HeldZone> gone; ///< It was in them before a reload.
        BodyLogic logic;
        std::deque<std::pair<Kind, Callback>> callbacks;
        std::deque<Watch> watches;
        std::string log;
    };

    /// What one call gives. A callback's own calls each have theirs.
    struct Batch {
        std::vector<TriggerEvent> events;
        std::vector<TriggerEvent> stays;
        std::vector<HeldZone> gone;
        std::shared_ptr<LevelContents> level;
    };

    Play(const Level& first, std::shared_ptr<GameState> shared, std::string name)
        : givenName(std::move(name)), level(std::make_shared<LevelContents>(first, givenName)), tracker(level->zones()),
          state(shared ? std::move(shared) : std::make_shared<GameState>()) {}

    Body& bodyOf(BodyId id) {
        if (id >= bodies.size() || !bodies[id].isAlive) {
            throw std::out_of_range("There is no body " + std::to_string(id) + ".");
        }
        return bodies[id];
    }

    static BodyId track(Tracker& in, const ZoneSet& zones, const TriggerBody& options) {
        return in.add({options.radius, options.exitMargin, options.only.maskIn(zones), options.width, options.height});
    }

    [[nodiscard]] const Zone* winnerOf(const Body& body, std::string_view type) const {
        const auto found = std::ranges::find_if(body.inside, [&](std::uint32_t zone) {
            return level->zones()[zone].type == type && state->isActive(level->logicOf(zone).logic);
        });
        return found == body.inside.end() ? nullptr : &level->zones()[*found];
    }

    std::span<const TriggerEvent> go(BodyId id, Vec2 to, bool isTeleport) {
        Body& body = bodyOf(id);
        const bool isArrival = isTeleport || !body.at || !isInRange(to);
        body.at = isInRange(to) ? std::optional(to) : std::nullopt;
        if (!body.log.empty() && body.at) {
            body.log += formatNumber(to.x) + ',' + formatNumber(to.y) + (isArrival ? ",1\n" : ",0\n");
        }
        Batch& batch = begin();
        batch.gone.swap(body.gone);
        for (const HeldZone& zone : batch.gone) {
            batch.events.push_back({Kind::Exit, id, zone.get()});
        }
        follow(id, isTeleport ? tracker.teleport(body.tracked, to) : tracker.move(body.tracked, to), isArrival, batch);

        const Calling calling(depth_);
        for (const std::vector<TriggerEvent>* list : {&batch.events, &batch.stays}) {
            for (const TriggerEvent& event : *list) {
                tell(event);
            }
        }
        tellWinners(id);
        return batch.events;
    }

    std::span<const TriggerEvent> update(double seconds) {
        Batch& batch = begin();
        for (const std::string& id : state->advance(seconds, level->name())) {
            const auto owner = delayedBy_.extract(id);
            const std::optional<std::uint32_t> zone = level->findId(id);
            if (zone && *zone < level->zones().size() && state->isActive(level->logicOf(*zone).logic)) {
                state->fire(level->logicOf(*zone).name, level->logicOf(*zone).logic);
                batch.events.push_back(
                    {Kind::Fire, owner ? std::optional(owner.mapped()) : std::nullopt, &level->item(*zone)});
            }
        }
        const Calling calling(depth_);
        for (const TriggerEvent& event : batch.events) {
            tell(event);
        }
        return batch.events;
    }

    void reload(const Level& read) {
        const auto next = std::make_shared<LevelContents>(read, givenName);
        const auto numberNow = [&](std::uint32_t old) {
            const std::optional<std::uint32_t> zone = next->findId(level->item(old).id);
            const bool isUsable = zone && *zone < next->zones().size() &&
                                  std::ranges::count(next->zones().leftOut(), *zone, &LeftOutZone::zone) == 0;
            return isUsable ? zone : std::nullopt;
        };
        for (std::uint32_t old = 0; old < level->zones().size(); ++old) {
            if (const auto zone = level->zones().isEnabled(old) ? std::nullopt : numberNow(old)) {
                next->zones().setEnabled(*zone, false);
            }
        }
        Tracker nextTracker(next->zones());
        for (Body& body : bodies) {
            if (!body.isAlive) {
                continue;
            }
            const ZoneMask mask = body.options.only.maskIn(next->zones());
            std::vector<std::uint32_t> kept;
            const auto keptAs = [&](std::uint32_t old) {
                const std::optional<std::uint32_t> zone = numberNow(old);
                return zone && mask.has(*zone) ? std::pair(*zone, &next->logicOf(*zone))
                                               : std::pair<std::uint32_t, const LogicZone*>();
            };
            for (const std::uint32_t old : body.inside) {
                if (const auto [zone, logic] = keptAs(old); logic && std::ranges::count(kept, zone) == 0) {
                    kept.push_back(zone);
                } else {
                    body.gone.emplace_back(level, &level->item(old));
                }
            }
            std::ranges::sort(kept);
            body.logic.renumber(keptAs);
            body.tracked = track(nextTracker, next->zones(), body.options);
            if (body.at) {
                nextTracker.adopt(body.tracked, *body.at, kept);
            }
            body.inside = std::move(kept);
        }
        tracker = std::move(nextTracker);
        level = next;
    }

    std::string givenName;
    std::shared_ptr<LevelContents> level;
    Tracker tracker;
    std::shared_ptr<GameState> state;
    std::deque<Body> bodies;
    bool isOver = false;

private:
    struct Calling {
        explicit Calling(std::size_t& calls) : depth(&++calls) {}
        Calling(const Calling&) = delete;
        Calling& operator=(const Calling&) = delete;
        ~Calling() { --*depth; }

        std::size_t* depth;
    };

    Batch& begin() {
        Batch& batch = depth_ < batches_.size() ? batches_[depth_] : batches_.emplace_back();
        batch.events.clear();
        batch.stays.clear();
        batch.gone.clear();
        batch.level = level;
        return batch;
    }

    void follow(BodyId id, std::span<const Event> events, bool isArrival, Batch& batch) {
        Body& body = bodies[id];
        const auto settle = [&](double t) {
            if (body.options.logic) {
                const std::pair source(&batch, TriggerEvent{Kind::Fire, id, nullptr, t});
                body.logic.settle(*state, [this, &source](std::uint32_t zone, bool fires) {
                    noteTrigger(*source.first, source.second, zone, fires);
                });
            }
        };
        for (const std::uint32_t zone : body.callbacks.empty() ? std::span<const std::uint32_t>() : body.inside) {
            if (std::ranges::count(events, zone, &Event::zone) == 0) {
                batch.stays.push_back({Kind::Stay, id, &level->item(zone), 1});
            }
        }
        for (const Event& event : isArrival ? events : std::span<const Event>()) {
            body.logic.exit(event.zone);
        }
        if (!isArrival) {
            settle(0);
        }
        for (const Event& event : events) {
            const bool enters = event.kind == EventKind::Enter;
            batch.events.push_back({enters ? Kind::Enter : Kind::Exit, id, &level->item(event.zone), event.t});
            if (enters) {
                body.inside.insert(std::ranges::upper_bound(body.inside, event.zone), event.zone);
                body.logic.enter(event.zone, level->logicOf(event.zone), isArrival);
                settle(event.t);
            } else {
                std::erase(body.inside, event.zone);
                body.logic.exit(event.zone);
            }
        }
        if (isArrival) {
            settle(0);
        }
    }

    void noteTrigger(Batch& batch, TriggerEvent event, std::uint32_t zone, bool fires) {
        event.zone = &level->item(zone);
        if (fires) {
            batch.events.push_back(event);
        } else if (state->isDelayed(level->logicOf(zone).name)) {
            delayedBy_.try_emplace(event.zone->id, *event.body);
        }
    }

    /// What a callback points to may be gone with its body or its level.
    [[nodiscard]] bool listens(BodyId id) const { return !isOver && bodies[id].isAlive; }

    void tell(const TriggerEvent& event) {
        // By number, as a callback may add another.
        for (std::size_t i = 0; event.body && listens(*event.body) && i < bodies[*event.body].callbacks.size(); ++i) {
            if (const auto& [kind, callback] = bodies[*event.body].callbacks[i]; kind == event.kind) {
                callback(event);
            }
        }
    }

    void tellWinners(BodyId id) {
        for (std::size_t i = 0; listens(id) && i < bodies[id].watches.size(); ++i) {
            Watch& watch = bodies[id].watches[i];
            const Zone* winner = winnerOf(bodies[id], watch.type);
            if ((winner && watch.winner) ? winner->id != watch.winner->id : winner != watch.winner.get()) {
                const HeldZone now = winner ? HeldZone(level, winner) : nullptr;
                const HeldZone previous = std::exchange(watch.winner, now);
                watch.callback({Kind::Winner, id, winner, 1, previous.get()});
            }
        }
    }

    std::map<std::string, BodyId> delayedBy_;
    std::deque<Batch> batches_;
    std::size_t depth_ = 0;
};

Triggers::Triggers(const Level& level, std::shared_ptr<GameState> state, std::string name)
    : play_(std::make_shared<Play>(level, std::move(state), std::move(name))) {}

Triggers::Triggers(const std::filesystem::path& file, std::shared_ptr<GameState> state, std::string name)
    : Triggers(readZonesFile(file), std::move(state), std::move(name)) {}

Triggers::Triggers(Triggers&& other) noexcept = default;

Triggers& Triggers::operator=(Triggers&& other) noexcept {
    if (this != &other) {
        const Triggers replaced(std::move(*this));
        play_ = std::move(other.play_);
    }
    return *this;
}

Triggers::~Triggers() {
    if (play_) {
        play_->isOver = true;
    }
}

LevelContents& Triggers::level() const { return *play_->level; }
const std::shared_ptr<GameState>& Triggers::state() const { return play_->state; }

bool Triggers::isActive(std::uint32_t zone) const {
    return zone < level().zones().size() && state()->isActive(level().logicOf(zone).logic);
}

BodyId Triggers::add(const TriggerBody& options) {
    const BodyId tracked = Play::track(play_->tracker, level().zones(), options);
    Play::Body& body = play_->bodies.emplace_back();
    body.options = options;
    body.tracked = tracked;
    return static_cast<BodyId>(play_->bodies.size() - 1);
}

std::span<const TriggerEvent> Triggers::remove(BodyId body) {
    return holding(play_, [&](Play& play) {
        const auto events = play.go(body, {std::numeric_limits<double>::infinity(), 0}, true);
        if (Play::Body& gone = play.bodies[body]; std::exchange(gone.isAlive, false)) {
            play.tracker.remove(gone.tracked);
        }
        return events;
    });
}

std::span<const TriggerEvent> Triggers::move(BodyId body, Vec2 to) {
    return holding(play_, [&](Play& play) { return play.go(body, to, false); });
}

std::span<const TriggerEvent> Triggers::teleport(BodyId body, Vec2 to) {
    return holding(play_, [&](Play& play) { return play.go(body, to, true); });
}

std::span<const TriggerEvent> Triggers::update(double seconds) {
    return holding(play_, [&](Play& play) { return play.update(seconds); });
}

std::span<const std::uint32_t> Triggers::zonesOf(BodyId body) const { return play_->bodyOf(body).inside; }

const Zone* Triggers::winner(BodyId body, std::string_view type) const {
    return play_->winnerOf(play_->bodyOf(body), type);
}

void Triggers::on(BodyId body, TriggerEvent::Kind kind, Callback callback) {
    if (kind == TriggerEvent::Kind::Winner || !callback) {
        throw std::invalid_argument("`on` needs a callback, and a kind other than Winner, which has `onWinner`.");
    }
    play_->bodyOf(body).callbacks.emplace_back(kind, std::move(callback));
}

void Triggers::onWinner(BodyId body, std::string type, Callback callback) {
    if (!callback) {
        throw std::invalid_argument("`onWinner` needs a callback.");
    }
    play_->bodyOf(body).watches.push_back({std::move(type), std::move(callback), nullptr});
}

void Triggers::reload(const Level& level) { play_->reload(level); }

void Triggers::record(BodyId body) { play_->bodyOf(body).log = "x,y,teleport\n"; }

const std::string& Triggers::logOf(BodyId body) const { return play_->bodyOf(body).log; }

} // namespace zonesmith
