// A journey's claims, as findings and as sentences.

#include "../item_problems.h"
#include "../route_problems.h"
#include "../wording.h"
#include "findings_across.h"
#include "zonesmith/play/jump_reach.h"
#include "zonesmith/routes/solids.h"
#include <ranges>

namespace zonesmith {
namespace checks {
namespace {

using play::Claim;
using play::Ruling;

void raiseEffort(Edit& edit, const Problem& problem) {
    const std::vector<Route>& before = edit.level().settings.rules.routes;
    // From what it was, so that several findings of one route raise it once.
    const auto old = std::ranges::find(before, problem.subject, &Route::id);
    for (Route& route : edit.settings().rules.routes) {
        if (route.id == problem.subject && old != before.end()) {
            route.effort = std::min(old->effort + 1, maxEffort);
        }
    }
}

const Fix searchHarder{"Search Harder", raiseEffort};

std::string listOf(std::vector<std::string> names) {
    if (constexpr std::size_t mostNamed = 4; names.size() > mostNamed + 1) {
        const std::size_t more = names.size() - mostNamed;
        names.resize(mostNamed);
        names.push_back(std::to_string(more) + " more");
    }
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        list.append(i == 0 ? "" : i + 1 == names.size() ? " and " : ", ").append(names[i]);
    }
    return list;
}

class JourneyReporter {
public:
    JourneyReporter(const play::Setup& setup, AnsweredRoute& answer)
        : setup_(&setup), answer_(&answer), level_(setup.game.levels[setup.level].level.get()) {}

    void report() {
        if (answer_->journey->startsInWall) {
            add(kinds::noRoute, "a player at the start is in a wall", {}).marks = {
                {Mark::Kind::Spot, setup_->route.start}};
            return;
        }
        for (const Claim& claim : answer_->journey->claims) {
            if (claim.ruling == Ruling::Fails && claim.kind != Claim::Kind::Reach) {
                reportFailure(claim);
            } else if (claim.ruling == Ruling::Undecided && claim.kind != Claim::Kind::Reach) {
                reportDoubt(claim, questionOf(claim));
            }
        }
        reportReach();
        tellWhatHolds();
    }

private:
    [[nodiscard]] std::string nameOf(const Spot& spot) const {
        const std::string where = spot.level == setup_->level ? "" : " in " + inQuotes(setup_->game.nameOf(spot.level));
        if (spot.item) {
            return inQuotes(titleOf(*setup_->game.levels[spot.level].level, *spot.item)) + where;
        }
        return '(' + formatNumber(std::round(spot.at->x) + 0.0) + ", " + formatNumber(std::round(spot.at->y) + 0.0) +
               ')' + where;
    }

    Problem& add(const ProblemKind& kind, const std::string& what, const Claim& claim) {
        GameProblem found{setup_->level, routeProblem(kind, setup_->route, what)};
        if (claim.subject && claim.subject->level != setup_->level) {
            found.otherEnd = claim.subject;
        } else if (claim.subject && claim.subject->item) {
            found.problem = aboutItem(*claim.subject->item, std::move(found.problem));
        }
        if (claim.other) {
            found.problem.zones.push_back(claim.other->item->slot);
        }
        if (claim.way) {
            const Walk walk = play::shareOf(*claim.way, setup_->level, index()).walk;
            markPath(found.problem, walk.path, walk.teleports);
            found.problem.way = claim.way;
        }
        return answer_->problems.emplace_back(std::move(found)).problem;
    }

    void markSubject(Problem& problem, const Claim& claim) const {
        if (const Spot& spot = *claim.subject; spot.level == setup_->level) {
            problem.marks.push_back({Mark::Kind::Spot, spot.at ? *spot.at : arrivalAt(*level_, *spot.item)});
        }
    }

    void reportFailure(const Claim& claim) {
        const Player& player = *level_->settings.rules.player;
        if (claim.kind == Claim::Kind::Goal) {
            reportNoWay(claim);
        } else if (claim.kind == Claim::Kind::Crossing) {
            Problem& problem = add(kinds::bypassable,
                                   "the player can reach the goal without touching " + nameOf(*claim.subject), claim);
            if (!problem.zones.empty()) {
                const double headroom =
                    player.movement == Movement::TopDown
                        ? 0
                        : player.height +
                              play::reachOfJump(player, level_->settings.rules.motion.tickRate, player.airJumps).height;
                offerExtension(problem, index(), setup_->terrainOf(setup_->level)->on(setup_->route.floor),
                               setup_->route, headroom);
            }
        } else if (claim.kind == Claim::Kind::Order) {
            add(kinds::outOfOrder, nameOf(*claim.subject) + " can fire before " + nameOf(*claim.other) + " has", claim);
        } else if (claim.kind == Claim::Kind::Finish) {
            const std::string why = claim.cause.empty() ? "from there, no way leads to the goal" : claim.cause;
            markSubject(
                add(kinds::softlock, "the player can get stuck at " + nameOf(*claim.subject) + ": " + why, claim),
                claim);
        } else {
            const bool isStart = !claim.subject->item;
            markSubject(add(kinds::deadlyRespawn,
                            "a player who returns to " + (isStart ? "the start" : nameOf(*claim.subject)) +
                                " dies again, whatever it does",
                            claim),
                        claim);
        }
    }

    [[nodiscard]] bool isGoalInWall() const {
        const Route& route = setup_->route;
        const std::size_t level = setup_->game.project->findLevel(route.goalLevel).value_or(setup_->level);
        if (!setup_->game.levels[level].level ||
            std::ranges::count(answer_->journey->levels | std::views::keys, level) == 0) {
            return false;
        }
        const LevelIndex there(*setup_->game.levels[level].level);
        return Solids(there, setup_->terrainOf(level)->on(route.floor)).block({route.goal, route.goal}, 0.0);
    }

    void reportNoWay(const Claim& claim) {
        Problem& problem = add(kinds::noRoute, "the player has no way from the start to the goal", claim);
        if (setup_->route.goalLevel.empty()) {
            problem.marks = {{Mark::Kind::Spot, setup_->route.goal}};
        }
        constexpr std::size_t mostFlags = 3;
        const std::vector<play::LackingFlag>& lacking = answer_->journey->lacking;
        if (lacking.empty() && isGoalInWall()) {
            problem.message += " The goal is in a wall.";
        }
        for (const play::LackingFlag& one : std::span(lacking).first(std::min(lacking.size(), mostFlags))) {
            std::vector<std::string> setters;
            for (const Spot& setter : one.setters) {
                setters.push_back(nameOf(setter));
                if (setter.level == setup_->level) {
                    problem.marks.push_back({Mark::Kind::Spot, arrivalAt(*level_, *setter.item)});
                }
            }
            problem.message += " It can't get the flag " + inQuotes(one.flag) + " from " + listOf(setters) + '.';
        }
    }

    [[nodiscard]] std::string questionOf(const Claim& claim) const {
        switch (claim.kind) {
        case Claim::Kind::Crossing: return nameOf(*claim.subject) + " can be bypassed";
        case Claim::Kind::Order: return nameOf(*claim.subject) + " can fire before " + nameOf(*claim.other);
        case Claim::Kind::Finish: return "the player can get stuck";
        case Claim::Kind::Respawn: return "the player can respawn into something deadly";
        default: return "the goal can be reached";
        }
    }

    void reportDoubt(const Claim& claim, const std::string& question) {
        Problem& problem = add(kinds::undecided, "it is undecided whether " + question + ": " + claim.cause, claim);
        if (!claim.doubts.empty()) {
            const play::Doubt& first = claim.doubts.front();
            problem.message += " The doubt is from " + nameOf({setup_->level, {}, first.move.from}) + " to " +
                               nameOf({first.level, {}, first.move.to}) + '.';
            if (std::optional<Spot>& otherEnd = answer_->problems.back().otherEnd; first.level != setup_->level) {
                otherEnd = Spot{first.level, {}, first.move.to};
            }
        }
        for (const auto& [level, move] : claim.doubts) {
            if (level == setup_->level) {
                problem.marks.insert(problem.marks.end(),
                                     {{Mark::Kind::Line, move.from, move.to}, {Mark::Kind::Spot, move.to}});
            }
        }
        if (claim.maySearchHarder) {
            problem.fixes = {&searchHarder};
        }
    }

    /// Each of the route's own level has a finding. Those of another level share one, as do all that are undecided.
    void reportReach() {
        std::map<std::size_t, std::vector<const Claim*>> far;
        std::vector<const Claim*> undecided;
        for (const Claim& claim : answer_->journey->claims) {
            if (claim.kind != Claim::Kind::Reach || claim.ruling == Ruling::Holds) {
                continue;
            }
            if (claim.ruling == Ruling::Undecided || claim.subject->level != setup_->level) {
                (claim.ruling == Ruling::Undecided ? undecided : far[claim.subject->level]).push_back(&claim);
            } else {
                markSubject(add(kinds::unreachable, "the player can't reach " + nameOf(*claim.subject), claim), claim);
            }
        }
        const auto namesOf = [this](std::span<const Claim* const> claims, bool withLevels) {
            std::vector<std::string> names;
            for (const Claim* claim : claims) {
                const Spot& spot = *claim->subject;
                names.push_back(withLevels ? nameOf(spot)
                                           : inQuotes(titleOf(*setup_->game.levels[spot.level].level, *spot.item)));
            }
            return listOf(names);
        };
        for (const auto& [level, claims] : far) {
            add(kinds::unreachable,
                "the player can't reach " + namesOf(claims, false) + " in " + inQuotes(setup_->game.nameOf(level)),
                *claims.front());
        }
        if (!undecided.empty()) {
            reportDoubt(*undecided.front(), namesOf(undecided, true) + " can be reached");
        }
    }

    void tellWhatHolds() {
        const std::vector<Claim>& claims = answer_->journey->claims;
        const auto allHold = [&](Claim::Kind kind) {
            return std::ranges::count(claims, kind, &Claim::kind) > 0 &&
                   std::ranges::none_of(
                       claims, [&](const Claim& one) { return one.kind == kind && one.ruling != Ruling::Holds; });
        };
        std::vector<std::string> crossed;
        for (const Claim& claim : claims) {
            if (claim.kind == Claim::Kind::Crossing && claim.ruling == Ruling::Holds) {
                crossed.push_back(nameOf(*claim.subject));
            }
        }
        const auto tell = [this](bool holds, const std::string& sentence) {
            answer_->proved.append(holds && !answer_->proved.empty() ? " " : "").append(holds ? sentence : "");
        };
        tell(allHold(Claim::Kind::Goal), "The goal can be reached.");
        tell(!crossed.empty(), "Every way to it crosses " + listOf(crossed) + '.');
        tell(allHold(Claim::Kind::Order), "The zones fire in their order.");
        tell(allHold(Claim::Kind::Finish), "The player can't get stuck.");
        tell(allHold(Claim::Kind::Reach), "Every zone and marker can be reached.");
    }

    const LevelIndex& index() { return index_ ? *index_ : index_.emplace(*level_); }

    const play::Setup* setup_;
    AnsweredRoute* answer_;
    const Level* level_;
    std::optional<LevelIndex> index_;
};

} // namespace

void reportJourney(const play::Setup& setup, AnsweredRoute& answer) { JourneyReporter(setup, answer).report(); }

} // namespace checks

std::vector<std::string> progressInWords(const Game& game, const play::Journey& journey) {
    std::vector<std::string> lines;
    for (std::size_t round = 0; round <= journey.rounds.size(); ++round) {
        std::vector<std::string> flags;
        for (const std::string& flag : round == 0 ? std::vector<std::string>() : journey.rounds[round - 1]) {
            flags.push_back(checks::inQuotes(flag));
        }
        std::string& line = lines.emplace_back(round == 0 ? "From the start" : "With " + checks::listOf(flags));
        const char* separator = ": ";
        for (const auto& [level, first] : journey.levels) {
            if (journey.levels.size() > 1 && static_cast<std::size_t>(first) == round) {
                line.append(std::exchange(separator, ", ")).append(game.nameOf(level));
            }
        }
    }
    return lines;
}

} // namespace zonesmith
