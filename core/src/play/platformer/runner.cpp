#include "runner.h"

namespace zonesmith::play {
namespace {

int signOf(Unit value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

int leanOf(double stick) { return (stick > 0.5 ? 1 : 0) - (stick < -0.5 ? 1 : 0); }

Unit shareOf(Unit speed, double stick) {
    return std::llround(static_cast<double>(speed) * std::clamp(stick, -1.0, 1.0));
}

/// The greatest speed from which a body can stop within `gap`.
Unit speedToStopIn(Unit gap, Unit gain, Unit top) {
    const auto overshoots = [&](Unit speed) { return speed + brakingDistance(speed, gain) > gap; };
    if (gap <= gain || !overshoots(top)) {
        return std::min(gap, top);
    }
    return firstWhere({0, top}, overshoots) - 1;
}

} // namespace

Unit brakingDistance(Unit speed, Unit gain) {
    const Unit ticks = std::abs(speed) / gain;
    if (static_cast<double>(ticks) * static_cast<double>(std::abs(speed)) > static_cast<double>(endless)) {
        return endless * signOf(speed);
    }
    return (ticks * std::abs(speed) - gain * ticks * (ticks + 1) / 2) * signOf(speed);
}

Input Runner::inputFor(const Action& action, const Body& body, bool isFirst) const {
    Input input{{static_cast<double>(action.across), static_cast<double>(action.down)},
                action.jump == Button::Pressed && !isFirst ? Button::Held : action.jump,
                action.dashes && isFirst};
    if (action.towards) {
        const Unit gap = *action.towards - body.at.x;
        const bool climbs = body.phase.mode == Mode::Ladder;
        const Unit top = climbs ? std::min(physics_->climb, physics_->run) : physics_->run;
        const Unit gain = climbs ? top : body.phase.mode == Mode::Ground ? physics_->groundGain : physics_->airGain;
        input.stick.x =
            static_cast<double>(speedToStopIn(std::abs(gap), gain, top) * signOf(gap)) / static_cast<double>(top);
    }
    return input;
}

const Nearby& Runner::look(const Body& body) {
    // A slope, a slide or a seam may take it a little further than its speeds.
    constexpr Unit spare = 10'000;
    const Unit down =
        std::max({std::abs(body.phase.fall) + physics_->gravity, physics_->jump, physics_->climb, physics_->dash});
    const Unit reach = 2 * physics_->fastest + down + spare;
    if (!nearby_.xs.contains(Span::at(body.at.x).grown(reach)) ||
        !nearby_.ys.contains(Span::at(body.at.y).grown(reach))) {
        course_->gather(Span::at(body.at.x).grown(2 * reach), Span::at(body.at.y).grown(2 * reach), nearby_);
    }
    return nearby_;
}

bool Runner::arrive(Body& body, ArrivalId arrival, Senses& senses) {
    body = {.at = course_->placeOf(arrival), .phase = physics_->rested(Mode::Air)};
    if (Course::isBlocked(body.at, look(body), nullptr)) {
        senses.lose(true);
        return false;
    }
    return sense(body, body.at, none, senses, true);
}

bool Runner::tick(Body& body, const Input& input, Senses& senses) {
    look(body);
    act(body, input, senses);
    if (!moveAcross(body, input, senses)) {
        return false;
    }
    if (body.phase.mode == Mode::Ground) {
        return true;
    }
    const bool isSteered = body.phase.mode == Mode::Air || body.phase.mode == Mode::Ladder;
    const int pushing = isSteered ? leanOf(input.stick.x) : 0;
    const bool dashes = body.phase.mode == Mode::Dash;
    const Unit down =
        body.phase.mode == Mode::Ladder ? shareOf(physics_->climb, input.stick.y) : physics_->advance(body.phase);
    if (dashes && body.phase.mode == Mode::Air) {
        body.speed = std::clamp(body.speed, -physics_->run, physics_->run);
    }
    if (down != 0 && !(down < 0 ? rise(body, -down, pushing, senses) : fall(body, down, pushing, senses))) {
        return false;
    }
    if (course_->isBelowAll(body.at.y) || std::max(std::abs(body.at.x), -body.at.y) > endless / 8) {
        senses.lose(false);
        return false;
    }
    return true;
}

int Runner::wallBeside(const Body& body, int likelySide, Senses& senses) const {
    for (const int side : {likelySide < 0 ? -1 : 1, likelySide < 0 ? 1 : -1}) {
        if (Course::isBlocked({body.at.x + side, body.at.y}, nearby_, &senses)) {
            return side;
        }
    }
    return 0;
}

bool Runner::reachesLadder(const Body& body, int down, Senses& senses) const {
    return std::ranges::any_of(nearby_.ladders, [&](const Piece* ladder) {
        return ladder->contains(body.at) && ladder->ys.contains(body.at.y + down) && senses.isThere(ladder->trigger);
    });
}

void Runner::act(Body& body, const Input& input, Senses& senses) {
    Phase& phase = body.phase;
    const int across = leanOf(input.stick.x);
    const int down = leanOf(input.stick.y);
    passesOneWays_ = false;
    if ((phase.mode == Mode::Ground && !senses.isThere((*course_)[body.ledge].support)) ||
        (phase.mode == Mode::Ladder && !reachesLadder(body, 0, senses))) {
        phase = physics_->rested(Mode::Air);
    }
    if (phase.mode == Mode::Dash || phase.mode == Mode::Pushed) {
        return;
    }
    const int dashDown = physics_->diagonalDash > 0 ? down : 0;
    if (input.dashes && phase.hasDash && (across != 0 || dashDown != 0) && senses.has(Ability::Dash)) {
        phase = physics_->dashed(phase, across, dashDown);
        body.speed = physics_->dashSpeed(across, dashDown);
    } else if (input.jump == Button::Pressed) {
        jump(body, input, senses);
    } else if (down != 0 && reachesLadder(body, down, senses)) {
        phase = physics_->rested(Mode::Ladder);
    } else if (input.jump == Button::Up) {
        phase = physics_->released(phase);
    }
    passesOneWays_ = passesOneWays_ || phase.mode == Mode::Ladder;
}

void Runner::jump(Body& body, const Input& input, Senses& senses) {
    Phase& phase = body.phase;
    if (phase.mode == Mode::Ground && input.stick.y > 0.5 && physics_->dropsThrough &&
        (*course_)[body.ledge].isOneWay) {
        phase = physics_->rested(Mode::Air);
        passesOneWays_ = true;
        return;
    }
    if (physics_->jump == 0) {
        return;
    }
    if (phase.mode != Mode::Air || phase.coyote > 0) {
        phase = physics_->jumped(phase);
        return;
    }
    const int wall = physics_->push > 0 ? wallBeside(body, leanOf(input.stick.x), senses) : 0;
    if (wall != 0 && senses.has(Ability::WallJump)) {
        phase = physics_->jumpedOffWall(phase);
        body.speed = -wall * physics_->push;
    } else if (phase.airJumps > 0 && senses.has(Ability::AirJump)) {
        phase = physics_->jumpedInAir(phase);
    }
}

bool Runner::sense(Body& body, Point to, LedgeId ledge, Senses& senses, bool isArrival) {
    const Point from = std::exchange(body.at, to);
    if (nearby_.sensors.empty() && senses.around().empty()) {
        return true;
    }
    swept_ = senses.around();
    left_.clear();
    for (const Piece* sensor : nearby_.sensors) {
        const Trigger& trigger = world_->triggers()[sensor->trigger];
        const bool isKnownToLedge = ledge != none && !trigger.isPassive && !trigger.isOnlyShown;
        if (isKnownToLedge && body.ledge != none) {
            continue;
        }
        const bool isLeft = sensor->contains(to);
        if (isLeft || (from.x == to.x && sensor->over(Span::at(to.x)).certain.meets(Span::between(from.y, to.y))) ||
            (from.y == to.y && sensor->across(Span::at(to.y)).certain.meets(Span::between(from.x, to.x)))) {
            swept_.push_back(sensor->trigger);
        }
        if (isLeft && !trigger.isPassive && !isKnownToLedge) {
            left_.push_back(sensor->trigger);
        }
    }
    if (ledge != none) {
        const std::vector<TriggerId>& around = (*course_)[ledge].around;
        left_.insert(left_.end(), around.begin(), around.end());
        swept_.insert(swept_.end(), around.begin(), around.end());
    }
    sortAndDropRepeats(swept_);
    sortAndDropRepeats(left_);
    return senses.pass(swept_, left_, isArrival);
}

bool Runner::walk(Body& body, Unit& rest, Senses& senses) {
    const int direction = signOf(rest);
    while (rest != 0) {
        const Ledge& ledge = (*course_)[body.ledge];
        const Unit x = std::clamp(body.at.x + rest, ledge.xs.low, ledge.xs.high);
        rest -= x - body.at.x;
        if (!sense(body, ledge.pointAt(x), body.ledge, senses)) {
            return false;
        }
        // What it has set off may have taken the ground away.
        if (rest == 0 || !senses.isThere(ledge.support)) {
            rest = 0;
            return true;
        }
        const std::optional<Footing> next = course_->stepOff(body.ledge, direction, nearby_, senses);
        if (!next) {
            body.speed = rest = 0;
            return true;
        }
        rest = direction * std::max<Unit>((rest - (next->at.x - x)) * direction, 0);
        if (!sense(body, next->at, next->ledge, senses)) {
            return false;
        }
        body.ledge = next->ledge;
        if (next->ledge == none) {
            body.phase = physics_->offLedge();
            return true;
        }
    }
    return true;
}

bool Runner::moveAcross(Body& body, const Input& input, Senses& senses) {
    const Mode mode = body.phase.mode;
    if (mode == Mode::Ladder) {
        body.speed = shareOf(std::min(physics_->climb, physics_->run), input.stick.x);
    } else if (mode == Mode::Ground || mode == Mode::Air) {
        body.speed = nearerTo(shareOf(physics_->run, input.stick.x), body.speed,
                              mode == Mode::Ground ? physics_->groundGain : physics_->airGain);
    }
    Unit rest = body.speed;
    if (mode != Mode::Ground) {
        body.ledge = none;
    } else if (!walk(body, rest, senses)) {
        return false;
    }
    if (rest == 0) {
        return true;
    }
    const int direction = signOf(rest);
    Unit x = body.at.x + rest;
    bool losesSpeed = false;
    for (const Piece* solid : nearby_.solids) {
        const Span wall = solid->across(Span::at(body.at.y)).certain & Span::between(body.at.x + direction, x);
        if (x != body.at.x && !wall.isEmpty() && senses.blocks(solid->trigger)) {
            x = wall.end(-direction) - direction;
            // A jump up a slope keeps its run.
            losesSpeed = wall.end(-direction) == solid->xs.end(-direction);
        }
    }
    if (losesSpeed && body.phase.mode == Mode::Air) {
        body.speed = 0;
    }
    return sense(body, {x, body.at.y}, none, senses);
}

LedgeId Runner::sillBetween(const Body& body, Unit y, int pushing, Senses& senses) const {
    for (const LedgeId id : pushing == 0 ? std::span<const LedgeId>() : nearby_.ledges) {
        const Ledge& ledge = (*course_)[id];
        if (ledge.end(-pushing).isSill && ledge.xs.end(-pushing) == body.at.x + pushing &&
            Span::between(body.at.y, y).contains(ledge.from.y) && course_->isOpen(id, senses)) {
            return id;
        }
    }
    return none;
}

bool Runner::land(Body& body, const Footing& footing, Senses& senses) {
    if (footing.at.x != body.at.x && !sense(body, {body.at.x, footing.at.y}, none, senses)) {
        return false;
    }
    body.speed = std::clamp(body.speed, -physics_->run, physics_->run);
    body.phase = physics_->rested(Mode::Ground);
    const bool survives = sense(body, footing.at, footing.ledge, senses);
    body.ledge = footing.ledge;
    return survives;
}

bool Runner::rise(Body& body, Unit by, int pushing, Senses& senses) {
    Unit y = body.at.y - by;
    if (body.phase.mode == Mode::Ladder) {
        Unit top = body.at.y;
        for (const Piece* ladder : nearby_.ladders) {
            if (ladder->contains(body.at) && senses.isThere(ladder->trigger)) {
                top = std::min(top, ladder->ys.low);
            }
        }
        if (y <= top) {
            y = top;
            body.phase = physics_->rested(Mode::Air);
        }
    }
    for (const Piece* solid : nearby_.solids) {
        const Span wall = solid->over(Span::at(body.at.x)).certain;
        if (!wall.isEmpty() && wall.high < body.at.y && y <= wall.high && senses.blocks(solid->trigger)) {
            y = wall.high + 1;
            body.phase = Physics::bumped(body.phase);
        }
    }
    if (const LedgeId sill = sillBetween(body, y, pushing, senses); sill != none) {
        return land(body, {(*course_)[sill].pointAt(body.at.x + pushing), sill}, senses);
    }
    return sense(body, {body.at.x, y}, none, senses);
}

bool Runner::fall(Body& body, Unit by, int pushing, Senses& senses) {
    const Unit wanted = body.at.y + by;
    Unit y = wanted;
    for (const Piece* solid : nearby_.solids) {
        const Span wall = solid->over(Span::at(body.at.x)).certain;
        if (!wall.isEmpty() && body.at.y < wall.low && wall.low <= y && senses.blocks(solid->trigger)) {
            y = wall.low - 1;
        }
    }
    LedgeId found = none;
    for (const LedgeId id : nearby_.ledges) {
        const Ledge& ledge = (*course_)[id];
        if (!ledge.xs.contains(body.at.x) || (ledge.isOneWay && passesOneWays_)) {
            continue;
        }
        const Unit height = ledge.heightAt(body.at.x);
        const bool isBetter = found == none ? height <= y : height < y || (height == y && !ledge.isOneWay);
        if (isBetter && height >= body.at.y - ledgeGrip && course_->isOpen(id, senses)) {
            found = id;
            y = height;
        }
    }
    if (const LedgeId sill = sillBetween(body, y, pushing, senses); sill != none) {
        return land(body, {(*course_)[sill].pointAt(body.at.x + pushing), sill}, senses);
    }
    if (found == none) {
        body.phase = y < wanted ? Physics::bumped(body.phase) : body.phase;
        return sense(body, {body.at.x, y}, none, senses);
    }
    if ((*course_)[found].downhill == 0) {
        return land(body, {{body.at.x, y}, found}, senses);
    }
    return sense(body, {body.at.x, y}, found, senses) && slide(body, found, wanted, senses);
}

bool Runner::slide(Body& body, LedgeId face, Unit y, Senses& senses) {
    const Ledge& ledge = (*course_)[face];
    const Point low = ledge.pointAt(ledge.firstDownTo(y));
    if (low.y >= y) {
        body.at = {low.x, y};
        return true;
    }
    const Footing next = course_->slideOff(face, nearby_, senses);
    body.at = next.at;
    return next.ledge == none ? sense(body, next.at, none, senses) : land(body, next, senses);
}

} // namespace zonesmith::play
