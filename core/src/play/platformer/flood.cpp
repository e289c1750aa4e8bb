#include "flood.h"

#include "zonesmith/base/progress.h"

namespace zonesmith::play {
Rows::Rows(const Physics& physics, int fineness) {
    constexpr double rowsInLeap = 14;
    const double leap = static_cast<double>(std::max(physics.jumpHeight, physics.half.y)) * (1 + physics.airJumps) +
                        static_cast<double>(physics.dash) * physics.dashTicks;
    const double coarsest = std::min(static_cast<double>(physics.half.y), leap / rowsInLeap);
    const auto wanted = std::max<Unit>(
        static_cast<Unit>(coarsest / std::array{1, 3, 9, 27, 81, 243}[static_cast<std::size_t>(fineness)]), 1);
    period_ = std::max<Unit>(wanted / physics.topFall, 1) * physics.topFall;
    const Unit count = (period_ + wanted - 1) / wanted;
    height = (period_ + count - 1) / count;
}

Span Rows::around(Unit y) const {
    const Unit first = floorDivide(y, period_) * period_;
    const Unit top = first + (y - first) / height * height;
    return {top, std::min(top + height, first + period_) - 1};
}

Flood::Flood(const Rulebook& rules, const Course& course, const Flooding& how)
    : world_(&rules.world()), course_(&course), physics_(&course.physics()), how_(&how),
      rows_(course.physics(), how.fineness), explorer_(rules, true, how.ban) {
    explorer_.mostWork = std::uint64_t{60'000'000} << (2 * world_->setup().route.effort);
    std::ignore = explorer_.idOf({});
}

Steps Flood::from(std::span<const Place> places) {
    // About 150 MB.
    const std::size_t mostFlights = std::size_t{1'000'000} << world_->setup().route.effort;
    from_ = places.front();
    for (const Place& place : places) {
        if (place.kind == Place::Kind::Rest && place.held.empty()) {
            ledges_.push_back(place.number);
        }
    }
    std::ranges::sort(ledges_);
    for (const Place& place : places) {
        startAt(place);
    }
    Flight flight;
    SpanSet columns;
    for (std::size_t turns = 0; explorer_.hasWorkLeft() && log_.takeNext(flight, columns); ++turns) {
        if (turns % 1024 == 0) {
            stopIfCancelled();
        }
        leaveOutWhatIsCovered(flight, columns);
        if (!columns.isEmpty()) {
            act(flight, columns);
        }
        explorer_.found.isCutShort = explorer_.found.isCutShort || log_.table().entries.size() > mostFlights;
    }
    if (how_->wantsPatches) {
        addPatches();
    }
    explorer_.found.sky = how_->wantsSky && !explorer_.found.isCutShort ? sky() : nullptr;
    explorer_.found.skiesUsed.assign(skiesUsed_.begin(), skiesUsed_.end());
    return explorer_.finish();
}

void Flood::rest(Guess& guess, LedgeId ledge, const Box& where) {
    const Place place = guess.restAt(from_.stage, ledge);
    const TrailId trail = guess.trail();
    if (!explorer_.add(from_, place, trail, where) || !place.held.empty()) {
        return;
    }
    if (std::ranges::binary_search(ledges_, ledge)) {
        handovers_.emplace(trail, none);
    }
    for (std::uint32_t sky = 0; sky < how_->skies.size(); ++sky) {
        if (std::ranges::binary_search(how_->skies[sky]->ledges, ledge)) {
            handovers_.emplace(trail, sky);
        }
    }
}

void Flood::leaveOutWhatIsCovered(const Flight& flight, SpanSet& columns) {
    const auto leaveOut = [&](const FlightTable& table, TrailId trail) {
        const SpanSet* seen = columns.isEmpty() ? nullptr : table.find({flight.ys, flight.speeds, flight.phase, trail});
        if (seen) {
            SpanSet& left = room_.uncovered;
            left.clear();
            for (const Span xs : columns.spans()) {
                seen->forEachGapIn(xs, [&](Span gap) { left.add(gap); });
            }
            std::swap(columns, left);
        }
        return seen != nullptr;
    };
    const Trail& own = explorer_[flight.trail];
    while (unassuming_.size() <= flight.trail) {
        Trail trail = explorer_[static_cast<TrailId>(unassuming_.size())];
        trail.assumed.clear();
        unassuming_.push_back(explorer_.idOf(trail));
    }
    if (!own.assumed.empty()) {
        leaveOut(log_.table(), unassuming_[flight.trail]);
    }
    if (!own.around.empty()) {
        return;
    }
    for (const auto& [trail, sky] : handovers_) {
        const Trail& then = explorer_[trail];
        if (then.written != own.written || !std::ranges::includes(own.assumed, then.assumed)) {
            continue;
        }
        if (sky == none && !own.written.empty()) {
            leaveOut(log_.table(), 0);
        } else if (sky != none && leaveOut(how_->skies[sky]->flights, 0)) {
            skiesUsed_.insert(sky);
        }
    }
}

std::shared_ptr<const Sky> Flood::sky() const {
    auto made = std::make_shared<Sky>(Sky{ledges_});
    for (const FlightTable::Entry& entry : log_.table().entries) {
        if (entry.flight.trail == 0) {
            const std::uint32_t number = made->flights.numberOf(entry.flight);
            made->flights.entries[number].seen = entry.seen;
        }
    }
    return made;
}

void Flood::startAt(const Place& place) {
    if (place.kind == Place::Kind::Rest) {
        const Ledge& ledge = (*course_)[place.number];
        const TrailId start = explorer_.idOf({.around = ledge.around, .held = place.held});
        explorer_.addWaits(place, start, boxOf(ledge.xs, ledge.heightsOver(ledge.xs)));
        leaveLedge(place.number, start);
        return;
    }
    const Point at = course_->placeOf(place.number);
    const Span xs = Span::at(at.x);
    const Span ys = Span::at(at.y);
    course_->gather(xs, ys, nearby_);
    std::vector<Brush> brushes;
    brushUpOrDown(xs, ys, ys, brushes);
    explorer_.branch(explorer_.idOf({}), [&](Guess& guess) {
        if (Course::isBlocked(at, nearby_, nullptr)) {
            guess.lose(true);
            explorer_.note(from_, guess, boxOf(xs, ys), [](Step&) {});
        } else if (sense(guess, brushes, nullptr, boxOf(xs, ys), true)) {
            log_.add({ys, Span::at(0), physics_->rested(Mode::Air), guess.trail()}, xs);
        }
    });
}

void Flood::leaveLedge(LedgeId id, TrailId start) {
    const Ledge& ledge = (*course_)[id];
    const Span heights = ledge.heightsOver(ledge.xs);
    const Unit stretches = std::clamp<Unit>((heights.size() + rows_.height - 1) / rows_.height, 1, 4096);
    const Unit stretch = ledge.xs.size() / stretches + 1;
    explorer_.branch(start, [&](Guess& guess) {
        const bool isSupported = guess.isThere(ledge.support);
        for (Unit x = ledge.xs.low; x <= ledge.xs.high; x += stretch) {
            const Span xs = Span{x, x + stretch - 1} & ledge.xs;
            const Flight flight{ledge.heightsOver(xs), anySpeed(),
                                physics_->rested(isSupported ? Mode::Ground : Mode::Air), guess.trail()};
            if (isSupported) {
                log_.add(flight, xs);
            } else {
                relaunch(flight, xs);
            }
        }
    });
    constexpr Unit spare = 10'000;
    course_->gather(ledge.xs.grown(spare), heights.grown(spare), nearby_);
    for (const Piece* sensor : nearby_.sensors) {
        if (world_->triggers()[sensor->trigger].isPassive &&
            sensor->along(ledge.from, ledge.to, ledgeGrip).meets(ledge.xs)) {
            explorer_.add(from_, {Place::Kind::Seen, 0, touchOf(sensor->trigger)}, start,
                          boxOf(sensor->xs & ledge.xs, heights));
        }
    }
    for (const int direction : {-1, 1}) {
        explorer_.branch(start, [&](Guess& guess) {
            const std::optional<Footing> next =
                guess.isThere(ledge.support) ? course_->stepOff(id, direction, nearby_, guess) : std::nullopt;
            if (next) {
                // The rest of that tick's step, then, and it may turn round only after that.
                const Span speeds = Span::between(0, direction * physics_->run);
                goOnFrom(*next, {.speeds = speeds, .phase = physics_->offLedge()}, guess);
            }
        });
    }
}

void Flood::goOnFrom(const Footing& footing, Flight flight, Guess& guess) {
    const Span xs = Span::at(footing.at.x);
    flight.ys = Span::at(footing.at.y);
    std::vector<Brush> brushes;
    brushUpOrDown(xs, flight.ys, flight.ys, brushes);
    for (Brush& brush : brushes) {
        // Between ledges, only what they know counts.
        brush.allTouch = brush.allTouch && footing.ledge == none;
    }
    const Box where = boxOf(xs, flight.ys);
    if (!sense(guess, brushes, footing.ledge == none ? nullptr : &(*course_)[footing.ledge], where)) {
        return;
    }
    flight.trail = guess.trail();
    if (footing.ledge == none && flight.phase.fall != 0) {
        relaunch(flight, xs);
    } else if (footing.ledge == none) {
        log_.add(flight, xs);
    } else {
        rest(guess, footing.ledge, where);
    }
}

void Flood::relaunch(Flight flight, Span xs) {
    if (how_->fineness == 0 && flight.phase.mode == Mode::Air) {
        flight.speeds = flight.speeds | anySpeed();
    }
    // Rows go by the height at which a flight will crest, so that those which start at different speeds share them.
    const Unit ticks = floorDivide(flight.phase.fall, physics_->gravity);
    const Unit offset = std::abs(ticks) < 100'000 ? ticks * (flight.phase.fall - ticks * physics_->gravity / 2) : 0;
    const Span ys = flight.ys;
    // What is above a one-way platform must not widen to below it.
    Unit lowest = endless;
    for (const LedgeId id : flight.phase.fall < 0 ? std::span<const LedgeId>() : nearby_.ledges) {
        if (const Ledge& ledge = (*course_)[id];
            ledge.isOneWay && ledge.isLevel() && ledge.from.y >= ys.high && ledge.xs.meets(xs)) {
            lowest = std::min(lowest, ledge.from.y);
        }
    }
    for (Unit y = ys.low; y <= ys.high && explorer_.hasWorkLeft(); y = flight.ys.high + 1) {
        ++explorer_.found.work;
        flight.ys = (rows_.around(y - offset) + offset) & Span{-endless, lowest};
        log_.add(flight, xs);
    }
}

template <class Then> void Flood::withAbility(Ability ability, TrailId trail, Then then) {
    explorer_.branch(trail, [&](Guess& guess) {
        if (guess.has(ability)) {
            then(guess.trail());
        }
    });
}

void Flood::act(const Flight& flight, const SpanSet& columns) {
    const Phase& phase = flight.phase;
    if (phase.mode != Mode::Ground) {
        explorer_.letTimePass(from_.stage, flight.trail, [&](Guess& guess, std::uint32_t) {
            if (explorer_.note(from_, guess, boxOf(columns.spans().front(), flight.ys), [](Step&) {})) {
                for (const Span xs : columns.spans()) {
                    log_.add({flight.ys, flight.speeds, phase, guess.trail()}, xs);
                }
            }
        });
    }
    const bool isFree = phase.mode != Mode::Dash && phase.mode != Mode::Pushed;
    const Unit down = std::max(std::abs(phase.fall) + physics_->gravity, physics_->climb);
    constexpr Unit spare = 10'000;
    // It has only just jumped, and does nothing else in that tick.
    const bool isBusy = phase.fall == -physics_->jump && phase.hold == physics_->holdTicks && phase.fall != 0;
    SpanSet& walls = room_.wallsAround;
    for (const Span all : columns.spans()) {
        course_->gather(all.grown(physics_->fastest + down + spare), flight.ys.grown(down + rows_.height + spare),
                        nearby_);
        explorer_.found.work += 2 + nearby_.numbers.size() / 2;
        // A row may lie within a wall, and a jump from there might widen to one beyond it.
        walls.clear();
        for (const Piece* solid : nearby_.solids) {
            walls.add(solid->trigger == none ? solid->across(flight.ys).certain : Span());
        }
        walls.forEachGapIn(all, [&](Span xs) {
            if (isFree && !isBusy) {
                jumpAndDash(flight, xs);
                useWallsAndLadders(flight, xs);
            }
            if (phase.mode != Mode::Ground) {
                move(flight, xs);
            } else if (physics_->dropsThrough) {
                drops_ = true;
                move({flight.ys, flight.speeds, physics_->rested(Mode::Air), flight.trail}, xs);
                drops_ = false;
            }
        });
    }
}

void Flood::jumpAndDash(const Flight& flight, Span xs) {
    const Phase& phase = flight.phase;
    const auto launch = [&](Span speeds, const Phase& next, TrailId trail) {
        // From level ground there are few heights, so they stay exact.
        const bool isExact = phase.mode == Mode::Ground && flight.ys.size() == 0;
        goOn({flight.ys, speeds, next, trail}, xs, isExact ? std::optional(flight.ys) : std::nullopt);
    };
    if (physics_->jump > 0 && (phase.mode != Mode::Air || phase.coyote > 0)) {
        launch(flight.speeds, physics_->jumped(phase), flight.trail);
    } else if (physics_->jump > 0 && phase.airJumps > 0) {
        withAbility(Ability::AirJump, flight.trail,
                    [&](TrailId trail) { launch(flight.speeds, physics_->jumpedInAir(phase), trail); });
    }
    if (phase.hold > 0 || phase.mayCut) {
        launch(flight.speeds, physics_->released(phase), flight.trail);
    }
    if (phase.mode == Mode::Ladder) {
        launch(flight.speeds, physics_->rested(Mode::Air), flight.trail);
    }
    if (!phase.hasDash) {
        return;
    }
    withAbility(Ability::Dash, flight.trail, [&](TrailId trail) {
        for (const int across : {-1, 0, 1}) {
            for (const int down : {-1, 0, 1}) {
                if (down == 0 ? across != 0 : physics_->diagonalDash > 0) {
                    launch(Span::at(physics_->dashSpeed(across, down)), physics_->dashed(phase, across, down), trail);
                }
            }
        }
    });
}

void Flood::useWallsAndLadders(const Flight& flight, Span xs) {
    for (const Piece* ladder : flight.phase.mode == Mode::Ladder ? std::span<const Piece* const>() : nearby_.ladders) {
        if (ladder->xs.meets(xs) && ladder->ys.meets(flight.ys)) {
            explorer_.branch(flight.trail, [&](Guess& guess) {
                if (guess.isThere(ladder->trigger)) {
                    move({flight.ys & ladder->ys, anySpeed(), physics_->rested(Mode::Ladder), guess.trail()},
                         xs & ladder->xs);
                }
            });
        }
    }
    if (flight.phase.mode != Mode::Air || physics_->push == 0 || physics_->jump == 0) {
        return;
    }
    for (const Piece* wall : nearby_.solids) {
        const Span ys = flight.ys & wall->ys;
        const Cover cover = ys.isEmpty() ? Cover() : wall->across(ys);
        for (const int away : {-1, 1}) {
            const Span sides = cover.certain.isEmpty()
                                   ? cover.possible
                                   : Span::between(cover.possible.end(away), cover.certain.end(away));
            const Span touching = cover.possible.isEmpty() ? Span() : (sides + away) & xs;
            // The seam between two walls is no wall.
            const auto hides = [&](const Piece* other) {
                return other->trigger == none && other->across(ys).certain.contains(touching);
            };
            if (touching.isEmpty() || std::ranges::any_of(nearby_.solids, hides)) {
                continue;
            }
            explorer_.branch(flight.trail, [&](Guess& guess) {
                if (guess.blocks(wall->trigger) && guess.has(Ability::WallJump)) {
                    relaunch(
                        {ys, Span::at(away * physics_->push), physics_->jumpedOffWall(flight.phase), guess.trail()},
                        touching);
                }
            });
        }
    }
}

void Flood::addPatches() {
    const Unit height = std::max(Rows(*physics_, 0).height, physics_->half.y / 2);
    std::map<std::pair<TrailId, Unit>, SpanSet> rows;
    for (const auto& [flight, seen] : log_.table().entries) {
        SpanSet& row = rows[{flight.trail, floorDivide(flight.ys.middle(), height)}];
        for (const Span xs : seen.spans()) {
            row.add(xs);
        }
    }
    std::optional<TrailId> trail;
    Step* step = nullptr;
    for (const auto& [key, columns] : rows) {
        if (std::exchange(trail, key.first) != key.first) {
            step = explorer_.add(from_, {Place::Kind::Patch}, key.first, {});
        }
        for (const Span xs : columns.spans()) {
            step->patches.push_back(boxOf(xs, Span::at(key.second * height + height / 2)));
        }
    }
}

} // namespace zonesmith::play
