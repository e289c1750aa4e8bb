#include "walk_player.h"
#include "door_findings.h"
#include "level_terrain.h"
#include "zonesmith/model/flags.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace zonesmith {
namespace {

bool isFailureOf(const Problem& problem, const Walk& walk) {
    return problem.subjectKind == SubjectKind::Walk && problem.subject == walk.id;
}

} // namespace

WalkPlayer::WalkPlayer(Document& document) : document_(&document) {
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &WalkPlayer::advance);
    connect(&document, &Document::changed, this, &WalkPlayer::follow);
}

const Walk* WalkPlayer::walk() const {
    const std::vector<Walk>& walks = document_->level().settings.walks;
    return chosen_ && *chosen_ < walks.size() ? &walks[*chosen_] : nullptr;
}

double WalkPlayer::radius() const {
    if (walk()) {
        return walk()->radius;
    }
    return trailBox_ == Vec2{} ? document_->level().settings.rules.motion.bodyRadius : 0;
}

void WalkPlayer::setTrailBox(Vec2 box) {
    trailBox_ = box;
    retrace();
}

void WalkPlayer::setTrailFlags(std::vector<std::string> flags) {
    trailFlags_ = std::move(flags);
    publish();
}

GameState WalkPlayer::lastState() const {
    GameState state = stateWithFlags(startFlags());
    for (const WalkFiring& firing : firings_) {
        applyFiring(state, firing);
    }
    return state;
}

double WalkPlayer::speed() const {
    const Motion& motion = document_->level().settings.rules.motion;
    // A ghost's mean, so that the timeline is as long as its way.
    return ghostTicks_.size() > 1 && path_.length() > 0
               ? path_.length() * motion.tickRate / static_cast<double>(ghostTicks_.size() - 1)
               : walkingSpeed(motion);
}

double WalkPlayer::secondsAt(double along) const {
    if (!isGhost()) {
        return along / speed();
    }
    const auto tick = std::ranges::lower_bound(ghostTicks_, along) - ghostTicks_.begin();
    return static_cast<double>(tick) / document_->level().settings.rules.motion.tickRate;
}

double WalkPlayer::alongAt(double seconds) const {
    if (!isGhost()) {
        return seconds * speed();
    }
    const double tick = std::round(seconds * document_->level().settings.rules.motion.tickRate);
    return ghostTicks_[static_cast<std::size_t>(std::min(tick, static_cast<double>(ghostTicks_.size() - 1)))];
}

double WalkPlayer::pixelsPerTick() const { return speed() / document_->level().settings.rules.motion.tickRate; }

void WalkPlayer::choose(std::size_t number) {
    if (chosen_ != number) {
        chosen_ = number;
        ghostTicks_.clear();
        chosenId_ = walk()->id;
        path_ = MeasuredPath(walk()->path, walk()->teleports);
        position_ = 0;
        frames_.stop();
        retrace();
    }
    Q_EMIT walkChosen();
}

void WalkPlayer::showGhost(const play::Way& way, std::size_t level, std::vector<std::string> flags) {
    if (!document_->level().settings.rules.player) {
        return;
    }
    play::WayInLevel share = play::shareOf(way, level, document_->index(), &document_->terrain().shown());
    trailBox_ = share.walk.box;
    trailFlags_ = std::move(flags);
    setTrail(MeasuredPath(share.walk.path, share.walk.teleports));
    ghostTicks_ = std::move(share.ticks);
    ghostGoesElsewhere_ = ghostTicks_.size() < way.frames.size();
    retrace();
    setPlaying(true);
    Q_EMIT walkChosen();
}

void WalkPlayer::showFailure(const Problem& problem) {
    if (const AnsweredRoute* answer = problem.way ? document_->doorFindings().answerOf(problem.subject) : nullptr) {
        showGhost(*problem.way, answer->level, answer->route.flags);
        return;
    }
    const std::vector<Walk>& walks = document_->level().settings.walks;
    const auto failed = std::ranges::find_if(walks, [&](const Walk& each) { return isFailureOf(problem, each); });
    if (failed == walks.end()) {
        return;
    }
    choose(static_cast<std::size_t>(failed - walks.begin()));
    if (firstDifference_) {
        seek(*firstDifference_ < events_.size() ? path_.distanceOf(events_[*firstDifference_]) : path_.length());
    } else if (firstWrongFiring_) {
        seek(*firstWrongFiring_ < firings_.size() ? firings_[*firstWrongFiring_].along : path_.length());
    }
}

void WalkPlayer::setTrail(MeasuredPath trail) {
    chosen_.reset();
    ghostTicks_.clear();
    path_ = std::move(trail);
    position_ = path_.length();
    frames_.stop();
    retrace();
}

void WalkPlayer::extendTrail(Vec2 to, bool isTeleport) {
    if (!hasTrail()) {
        setTrail(MeasuredPath(std::array{to}));
        return;
    }
    const std::array leg{path_.positions().back(), to};
    if (leg[0] == to) {
        return;
    }
    const std::vector<std::size_t> teleports(isTeleport ? 1 : 0, 1);
    for (WalkEvent event : eventsOfWalk(document_->index(), leg, body(), teleports)) {
        if (event.step > 0) {
            event.step = path_.positions().size();
            events_.push_back(event);
        }
    }
    ghostTicks_.clear();
    path_.append(to, isTeleport);
    position_ = path_.length();
    frames_.stop();
    publish();
}

void WalkPlayer::follow(const Change& change) {
    // Another player would move otherwise. After other edits, it shows what its way meets now.
    if (isGhost() && change.settings.after &&
        change.settings.before->rules.player != change.settings.after->rules.player) {
        clear();
        return;
    }
    if (chosen_ && change.settings.after) {
        if (!walk() || walk()->id != chosenId_) {
            const std::vector<Walk>& walks = document_->level().settings.walks;
            const auto same = std::ranges::find(walks, chosenId_, &Walk::id);
            if (same == walks.end()) {
                clear();
                return;
            }
            chosen_ = static_cast<std::size_t>(same - walks.begin());
        }
        path_ = MeasuredPath(walk()->path, walk()->teleports);
        position_ = std::min(position_, path_.length());
    }
    if (change.settings.after || (!change.zones.empty() && !isEmpty())) {
        retrace();
    }
}

void WalkPlayer::retrace() {
    events_ = isEmpty() ? std::vector<WalkEvent>()
                        : eventsOfWalk(document_->index(), path_.positions(), body(), path_.teleports());
    if (isGhost()) { // That it touches the ground is no news.
        std::erase_if(events_, [this](const WalkEvent& event) {
            const Zone& zone = document_->level().zones[event.zone];
            return (zone.terrain == TerrainKind::Solid || zone.terrain == TerrainKind::OneWay) &&
                   !hasLogic(document_->level().settings, zone);
        });
    }
    publish();
}

void WalkPlayer::publish() {
    missed_ = isSampling_ ? missedBySampling(path_, events_, pixelsPerTick()) : std::vector<bool>(events_.size());

    visits_.clear();
    std::unordered_map<Slot, std::pair<std::size_t, WalkEvent>> latest; // Each zone's visit, and its enter.
    for (const WalkEvent& event : events_) {
        if (event.kind == EventKind::Enter) {
            latest[event.zone] = {visits_.size(), event};
            visits_.push_back({event.zone, path_.distanceOf(event), path_.length(), false});
        } else if (const auto open = latest.find(event.zone); open != latest.end()) {
            Visit& visit = visits_[open->second.first];
            visit.to = path_.distanceOf(event);
            visit.isMissed = isSampling_ && !isSeenByTick(path_, open->second.second, event, pixelsPerTick());
            visit.endsByTeleport = path_.isTeleport(event.step);
        }
    }

    firstDifference_.reset();
    if (const Walk* shown = walk(); shown && shown->expected) {
        const std::vector<ExpectedEvent> fired = expectationOf(document_->level(), events_);
        if (fired != *shown->expected) {
            firstDifference_ =
                static_cast<std::size_t>(std::ranges::mismatch(fired, *shown->expected).in1 - fired.begin());
        }
    }
    traceLogic();
    Q_EMIT changed();
    Q_EMIT moved();
}

void WalkPlayer::traceLogic() {
    firings_ = firingsOfWalk(document_->level(), path_, events_, startFlags());
    log_.clear();
    std::size_t firing = 0;
    for (std::size_t event = 0; event <= events_.size(); ++event) {
        for (; firing < firings_.size() && firings_[firing].eventsBefore == event; ++firing) {
            log_.push_back({true, firing, firings_[firing].along});
        }
        if (event < events_.size()) {
            log_.push_back({false, event, path_.distanceOf(events_[event])});
        }
    }
    firstWrongFiring_.reset();
    if (const Walk* shown = walk(); shown && shown->expected && shown->expectedFirings) {
        const std::vector<ExpectedFiring> fired = expectationOf(document_->level(), firings_);
        if (fired != *shown->expectedFirings) {
            firstWrongFiring_ =
                static_cast<std::size_t>(std::ranges::mismatch(fired, *shown->expectedFirings).in1 - fired.begin());
        }
    }
}

void WalkPlayer::setSampling(bool on) {
    isSampling_ = on;
    publish();
}

std::size_t WalkPlayer::firedCount() const {
    const auto hasFired = [this](const Happening& line) { return line.along <= position_; };
    return static_cast<std::size_t>(std::ranges::partition_point(log_, hasFired) - log_.begin());
}

void WalkPlayer::seek(double along) {
    frames_.stop();
    position_ = std::clamp(along, 0.0, path_.length());
    Q_EMIT moved();
}

void WalkPlayer::setPlaying(bool on) {
    if (on && path_.length() > 0) {
        position_ = position_ < path_.length() ? position_ : 0;
        ghostTick_ = static_cast<double>(std::ranges::lower_bound(ghostTicks_, position_) - ghostTicks_.begin());
        sinceFrame_.start();
        frames_.start();
    } else {
        frames_.stop();
    }
    Q_EMIT moved();
}

void WalkPlayer::advance() {
    const double seconds = static_cast<double>(sinceFrame_.restart()) / 1000;
    if (ghostTicks_.empty()) {
        position_ += speed() * seconds;
    } else {
        ghostTick_ += seconds * document_->level().settings.rules.motion.tickRate;
        position_ =
            ghostTicks_[static_cast<std::size_t>(std::min(ghostTick_, static_cast<double>(ghostTicks_.size() - 1)))];
    }
    if (position_ >= path_.length()) {
        seek(path_.length());
    } else {
        Q_EMIT moved();
    }
}

} // namespace zonesmith
