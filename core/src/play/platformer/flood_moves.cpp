// One tick of a flood. Bodies are parted wherever they may fare differently, so that each part has one story.

#include "flood.h"

namespace zonesmith::play {

bool Flood::sense(Guess& guess, std::span<const Brush> brushes, const Ledge* ledge, const Box& where, bool isArrival) {
    if (brushes.empty() && guess.around().empty() && (!ledge || ledge->around.empty())) {
        return true;
    }
    std::vector<TriggerId> swept = guess.around();
    std::vector<TriggerId> left;
    // A trigger's pieces come one after another, but for those of a gate and its inside.
    std::vector<Brush> merged;
    for (const Brush& brush : brushes) {
        const auto same = std::ranges::find(merged, brush.trigger, &Brush::trigger);
        Brush& all = same == merged.end() ? merged.emplace_back(Brush{brush.trigger}) : *same;
        all = {brush.trigger, all.allTouch || brush.allTouch, all.someStay || brush.someStay,
               all.allStay || brush.allStay};
    }
    for (const Brush& brush : merged) {
        const bool isPassive = world_->triggers()[brush.trigger].isPassive;
        if (isPassive || brush.allTouch || std::ranges::binary_search(guess.around(), brush.trigger) ||
            guess.choose()) {
            swept.push_back(brush.trigger);
            if (!isPassive && !ledge && (brush.allStay || (brush.someStay && guess.choose()))) {
                left.push_back(brush.trigger);
            }
        }
    }
    if (ledge) {
        left = ledge->around;
        swept.insert(swept.end(), left.begin(), left.end());
    }
    sortAndDropRepeats(swept);
    sortAndDropRepeats(left);
    guess.pass(swept, left, isArrival);
    return explorer_.note(from_, guess, where, [](Step&) {});
}

void Flood::move(const Flight& flight, Span xs) {
    Flight steered = flight;
    if (flight.phase.mode == Mode::Air) {
        steered.speeds = {nearerTo(-physics_->run, flight.speeds.low, physics_->airGain),
                          nearerTo(physics_->run, flight.speeds.high, physics_->airGain)};
    }
    // Only bodies within a step of a gate or a ladder need ask whether it is there.
    std::vector<Unit> cuts;
    for (const Piece* solid : nearby_.solids) {
        if (solid->trigger != none && solid->ys.meets(flight.ys)) {
            cutAround(cuts, solid->xs.grown(physics_->fastest));
        }
    }
    SpanSet onLadders;
    for (const Piece* ladder : nearby_.ladders) {
        if (flight.phase.mode == Mode::Ladder && ladder->ys.meets(flight.ys)) {
            onLadders.add(ladder->xs & xs);
        }
    }
    for (const Span held :
         flight.phase.mode == Mode::Ladder ? std::span(onLadders.spans()) : std::span<const Span>(&xs, 1)) {
        forEachPart(held, cuts, [&](Span part) {
            explorer_.branch(flight.trail, [&](Guess& guess) { moveAcross(steered, part, guess); });
        });
    }
}

void Flood::moveAcross(const Flight& flight, Span xs, Guess& guess) {
    const Span speeds = flight.speeds;
    const Span reach = xs | Span{xs.low + speeds.low, xs.high + speeds.high};
    SpanSet& walls = room_.wallsAcross;
    walls.clear();
    std::vector<Span> sides;
    const bool mayStopShort = !speeds.contains(anySpeed());
    for (const Piece* solid : nearby_.solids) {
        if (const Cover cover = solid->across(flight.ys); cover.possible.meets(reach) && guess.blocks(solid->trigger)) {
            walls.add(cover.certain);
            if (mayStopShort && cover.certain.isEmpty()) {
                sides.push_back(cover.possible.grown(1));
            } else if (mayStopShort) {
                sides.insert(sides.end(), {Span{cover.possible.low, cover.certain.low} + -1,
                                           Span{cover.certain.high, cover.possible.high} + 1});
            }
        }
    }
    const Flight moved{flight.ys, speeds, flight.phase, guess.trail()};
    walls.forEachGapIn(reach, [&](Span room) {
        const Span from = xs & room;
        if (from.isEmpty()) {
            return;
        }
        const Span to{std::clamp(from.low + speeds.low, room.low, room.high),
                      std::clamp(from.high + speeds.high, room.low, room.high)};
        senseAcross(moved, from, to);
        Flight stopped = moved;
        stopped.speeds = flight.phase.mode == Mode::Air ? speeds | Span::at(0) : speeds;
        for (const Span side : sides) {
            if (const Span against = side & (from | to); !against.isEmpty()) {
                senseAcross(stopped, from, against);
            }
        }
    });
}

void Flood::senseAcross(Flight flight, Span from, Span to) {
    const TrailId trail = flight.trail;
    std::vector<std::pair<TriggerId, Cover>> covers;
    std::vector<Unit> cuts;
    for (const Piece* sensor : nearby_.sensors) {
        if (const Cover cover = sensor->across(flight.ys); cover.possible.meets(from | to)) {
            covers.emplace_back(sensor->trigger, cover);
            cutAround(cuts, cover.possible);
            cutAround(cuts, cover.certain);
        }
    }
    if (covers.empty() && explorer_[trail].around.empty()) {
        moveUpOrDown(flight, to);
        return;
    }
    // Most parts fare alike, and go on together.
    std::map<TrailId, SpanSet> outcomes;
    std::vector<Unit> cutsOfEnds = cuts;
    std::vector<Brush> brushes;
    forEachPart(from, cuts, [&](Span start) {
        const Span ends = to & (start | Span{start.low + flight.speeds.low, start.high + flight.speeds.high});
        if (ends.isEmpty()) {
            return;
        }
        forEachPart(ends, cutsOfEnds, [&](Span end) {
            brushes.clear();
            for (const auto& [trigger, cover] : covers) {
                if (cover.possible.meets(start | end)) {
                    brushes.push_back({trigger, cover.certain.meets(start | end), cover.possible.meets(end),
                                       cover.certain.meets(end)});
                }
            }
            explorer_.branch(trail, [&](Guess& guess) {
                if (sense(guess, brushes, nullptr, boxOf(end, flight.ys))) {
                    outcomes[guess.trail()].add(end);
                }
            });
        });
    });
    for (const auto& [after, columns] : outcomes) {
        flight.trail = after;
        for (const Span xs : columns.spans()) {
            moveUpOrDown(flight, xs);
        }
    }
}

void Flood::moveUpOrDown(Flight flight, Span xs) {
    const Mode mode = flight.phase.mode;
    const Unit down = mode == Mode::Ladder ? 0 : physics_->advance(flight.phase);
    if (mode != flight.phase.mode && mode == Mode::Dash) {
        flight.speeds = Span::at(std::clamp(flight.speeds.low, -physics_->run, physics_->run));
    }
    if (mode != flight.phase.mode && how_->fineness == 0) {
        flight.speeds = flight.speeds | anySpeed();
    }
    const Span swept =
        (mode == Mode::Ladder ? flight.ys.grown(physics_->climb) : flight.ys | (flight.ys + down)).grown(ledgeGrip);
    const bool isWhole = flight.ys.size() == 0 || flight.ys.size() >= rows_.height - rows_.height / 16 - 1;
    nextRow_ = mode == Mode::Ladder || (!isWhole && down > 0) ? std::nullopt : std::optional(flight.ys + down);
    std::vector<Unit>& cuts = room_.cutsUpOrDown;
    cuts.clear();
    const auto cutAt = [&](Span columns, bool isSlanted) {
        if (columns.meets(xs)) {
            cutAround(cuts, columns);
            // Narrow enough that a slope stays within a row.
            const Span within = columns & xs;
            const Unit width = std::max(rows_.height, within.size() / 64 + 1);
            for (Unit x = (floorDivide(within.low, width) + 1) * width; isSlanted && x <= within.high; x += width) {
                cuts.push_back(x);
            }
        }
    };
    for (const auto* pieces : {&nearby_.solids, &nearby_.sensors}) {
        for (const Piece* piece : *pieces) {
            const Cover cover = piece->across(swept);
            cutAt(cover.possible, !piece->isBox() && cover.certain.isEmpty());
            if (!piece->isBox() && !cover.certain.isEmpty()) {
                cutAt({cover.possible.low, cover.certain.low - 1}, true);
                cutAt({cover.certain.high + 1, cover.possible.high}, true);
            }
        }
    }
    for (const LedgeId id : nearby_.ledges) {
        if (const Ledge& ledge = (*course_)[id]; ledge.heightsOver(ledge.xs).meets(swept)) {
            cutAt(ledge.xs, ledge.isOneWay && !ledge.isLevel());
        }
    }
    for (const Piece* ladder : mode == Mode::Ladder ? nearby_.ladders : std::span<const Piece* const>()) {
        cutAt(ladder->xs, false);
    }
    SpanSet& walls = room_.wallsUpOrDown;
    forEachPart(xs, cuts, [&](Span part) {
        explorer_.branch(flight.trail, [&](Guess& guess) {
            walls.clear();
            for (const Piece* solid : nearby_.solids) {
                if (const Span wall = solid->over(part).certain;
                    wall.meets(flight.ys) && guess.blocks(solid->trigger)) {
                    walls.add(wall);
                }
            }
            walls.forEachGapIn(flight.ys, [&](Span ys) {
                const Flight free{ys, flight.speeds, flight.phase, guess.trail()};
                if (mode == Mode::Ladder) {
                    rise(free, part, physics_->climb, guess);
                    fall(free, part, physics_->climb, true, guess);
                } else if (down <= 0) {
                    rise(free, part, -down, guess);
                } else {
                    fall(free, part, down, drops_, guess);
                }
            });
        });
    });
}

void Flood::rise(const Flight& flight, Span xs, Unit by, Guess& guess) {
    const Span ys = flight.ys;
    const bool climbs = flight.phase.mode == Mode::Ladder;
    Unit limit = ys.low - by;
    if (climbs) {
        Unit top = ys.low;
        for (const Piece* ladder : nearby_.ladders) {
            top = ladder->xs.meets(xs) && ladder->ys.meets(ys) ? std::min(top, ladder->ys.low) : top;
        }
        limit = std::max(limit, top);
    }
    std::vector<Span>& ceilings = room_.faces;
    ceilings.clear();
    for (const Piece* solid : nearby_.solids) {
        const auto [possible, certain] = solid->over(xs);
        const Span bottoms =
            Span{certain.isEmpty() ? possible.low : certain.high, possible.high} & Span{limit, ys.high - 1};
        if (!possible.isEmpty() && !bottoms.isEmpty() && guess.blocks(solid->trigger)) {
            ceilings.push_back(bottoms + 1);
            limit = !certain.isEmpty() && certain.high < ys.low ? std::max(limit, certain.high + 1) : limit;
        }
    }
    Flight next{{limit, climbs ? ys.high : ys.high - by}, flight.speeds, flight.phase, guess.trail()};
    catchSills(next, xs, {limit, ys.high});
    senseUpOrDown(next, xs, ys, nextRow_);
    next.phase = Physics::bumped(flight.phase);
    for (const Span ceiling : climbs ? std::span<const Span>() : ceilings) {
        next.ys = ceiling & Span{limit, ys.high};
        senseUpOrDown(next, xs, ys, next.ys.size() > 0 ? std::nullopt : std::optional(next.ys));
    }
}

void Flood::fall(const Flight& flight, Span xs, Unit by, bool passesOneWays, Guess& guess) {
    const Span ys = flight.ys;
    const bool climbs = flight.phase.mode == Mode::Ladder;
    Unit limit = ys.high + by;
    std::vector<Span>& floors = room_.faces;
    floors.clear();
    for (const Piece* solid : nearby_.solids) {
        const auto [possible, certain] = solid->over(xs);
        const Span tops = Span{possible.low, certain.isEmpty() ? possible.high : certain.low} & Span{ys.low + 1, limit};
        if (!possible.isEmpty() && !tops.isEmpty() && guess.blocks(solid->trigger)) {
            floors.push_back(tops + -1);
            limit = !certain.isEmpty() && certain.low > ys.high ? std::min(limit, certain.low - 1) : limit;
        }
    }
    std::vector<std::pair<Span, LedgeId>>& ledges = room_.ledges;
    ledges.clear();
    for (const LedgeId id : nearby_.ledges) {
        const Ledge& ledge = (*course_)[id];
        if (!ledge.xs.meets(xs) || (ledge.isOneWay && passesOneWays)) {
            continue;
        }
        if (const Span heights = ledge.heightsOver(xs & ledge.xs);
            heights.meets({ys.low - ledgeGrip, limit}) && course_->isOpen(id, guess)) {
            ledges.emplace_back(heights, id);
        }
    }
    // Those that start above a ledge don't get past it.
    std::vector<Unit>& cuts = room_.cutsAtLedges;
    cuts.clear();
    for (const auto& [heights, id] : ledges) {
        cuts.push_back(heights.low + ledgeGrip + 1);
    }
    const TrailId trail = guess.trail();
    forEachPart(ys, cuts, [&](Span from) {
        Unit lowest = std::min(limit, from.high + by);
        Unit lowestInAir = lowest;
        for (const auto& [heights, id] : ledges) {
            if (from.high <= heights.low + ledgeGrip && (*course_)[id].xs.contains(xs) && heights.high <= lowest) {
                lowest = heights.high;
                lowestInAir = heights.high - 1;
            }
        }
        Flight next{from, flight.speeds, flight.phase, trail};
        for (const auto& [heights, id] : ledges) {
            if (const Span landing = heights & Span{from.low - ledgeGrip, lowest}; !landing.isEmpty()) {
                land(next, xs & (*course_)[id].xs, id, landing, by);
            }
        }
        catchSills(next, xs, {from.low, lowest});
        next.ys = {climbs ? from.low : from.low + by, lowestInAir};
        // But a row that reaches below a one-way platform would fall through it.
        const auto isOneWay = [this](const auto& ledge) { return (*course_)[ledge.second].isOneWay; };
        senseUpOrDown(next, xs, from, std::ranges::any_of(ledges, isOneWay) ? next.ys : nextRow_);
        // Rounding leaves slivers of floor with no ledge.
        next.phase = Physics::bumped(flight.phase);
        for (const Span floor : floors) {
            next.ys = floor & Span{from.low, lowestInAir};
            const auto isLedge = [&](const auto& ledge) { return ledge.first.grown(ledgeGrip).meets(floor); };
            if (std::ranges::none_of(ledges, isLedge)) {
                senseUpOrDown(next, xs, from, std::nullopt);
            }
        }
    });
}

void Flood::land(const Flight& flight, Span xs, LedgeId id, Span heights, Unit by) {
    const Ledge& ledge = (*course_)[id];
    std::vector<Brush> brushes;
    brushUpOrDown(xs, flight.ys, heights, brushes);
    explorer_.branch(flight.trail, [&](Guess& guess) {
        if (!sense(guess, brushes, &ledge, boxOf(xs, heights))) {
            return;
        }
        if (ledge.downhill == 0) {
            rest(guess, id, boxOf(xs, heights));
            return;
        }
        const Span wanted{std::max(flight.phase.mode == Mode::Ladder ? flight.ys.low : flight.ys.low + by, heights.low),
                          flight.ys.high + by};
        const Unit foot = ledge.heightAt(ledge.xs.end(ledge.downhill));
        Flight next{wanted & Span{-endless, foot}, flight.speeds, flight.phase, guess.trail()};
        if (!next.ys.isEmpty()) {
            const Span ends = Span::between(ledge.firstDownTo(next.ys.low), ledge.firstDownTo(next.ys.high));
            goOn(next, ends, nextRow_);
        }
        if (wanted.high > foot) {
            goOnFrom(course_->slideOff(id, nearby_, guess), next, guess);
        }
    });
}

void Flood::catchSills(const Flight& flight, Span xs, Span swept) {
    for (const LedgeId id : nearby_.ledges) {
        const Ledge& ledge = (*course_)[id];
        for (const int side : {-1, 1}) {
            const Point sill{ledge.xs.end(side), ledge.from.y};
            if (!ledge.end(side).isSill || !xs.contains(sill.x + side) || !swept.contains(sill.y)) {
                continue;
            }
            std::vector<Brush> brushes;
            brushUpOrDown(Span::at(sill.x + side), swept, Span::at(sill.y), brushes);
            explorer_.branch(flight.trail, [&](Guess& guess) {
                if (course_->isOpen(id, guess) &&
                    sense(guess, brushes, nullptr, boxOf(Span::at(sill.x), Span::at(sill.y)))) {
                    goOnFrom({sill, id}, flight, guess);
                }
            });
        }
    }
}

void Flood::brushUpOrDown(Span xs, Span from, Span to, std::vector<Brush>& brushes) const {
    for (const Piece* sensor : nearby_.sensors) {
        const auto [possible, certain] = sensor->over(xs);
        if (possible.meets(from | to)) {
            const bool allTouch = !certain.isEmpty() && std::min(from.high, to.high) <= certain.high &&
                                  std::max(from.low, to.low) >= certain.low;
            brushes.push_back(
                {sensor->trigger, allTouch, possible.meets(to), !certain.isEmpty() && certain.contains(to)});
        }
    }
}

void Flood::senseUpOrDown(Flight flight, Span xs, Span from, std::optional<Span> row) {
    if (flight.ys.isEmpty()) {
        return;
    }
    std::vector<Brush> brushes;
    brushUpOrDown(xs, from, flight.ys, brushes);
    explorer_.branch(flight.trail, [&](Guess& guess) {
        if (!sense(guess, brushes, nullptr, boxOf(xs, flight.ys))) {
            return;
        }
        flight.trail = guess.trail();
        if (course_->isBelowAll(flight.ys.low)) {
            explorer_.add(from_, {Place::Kind::Lost}, flight.trail, boxOf(xs, flight.ys));
        } else if (std::max({-xs.low, xs.high, -flight.ys.low}) > endless / 8) {
            explorer_.found.isCutShort = true;
        } else {
            goOn(flight, xs, row);
        }
    });
}

void Flood::goOn(Flight flight, Span xs, std::optional<Span> row) {
    if (row) {
        flight.ys = *row;
        log_.add(flight, xs);
    } else {
        relaunch(flight, xs);
    }
}

} // namespace zonesmith::play
