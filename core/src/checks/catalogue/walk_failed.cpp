#include "../check.h"
#include "../flag_census.h"
#include "../not_checked.h"
#include "../wording.h"
#include "zonesmith/routes/walk_logic.h"
#include "zonesmith/routes/walks.h"

namespace zonesmith::checks {

const ProblemKind kinds::walkFailed{
    .code = "walk-failed", .title = "Walk that fails", .severity = Severity::Error, .subject = DismissalSubject::Walk};

namespace {

Walk* walkToMend(Edit& edit, const Problem& problem) {
    std::vector<Walk>& walks = edit.settings().walks;
    const auto walk = std::ranges::find(walks, problem.subject, &Walk::id);
    return walk == walks.end() ? nullptr : &*walk;
}

void applyPresentEvents(Edit& edit, const Problem& problem) {
    if (Walk* walk = walkToMend(edit, problem)) {
        expectEvents(edit.level(), *walk, eventsOfWalk(LevelIndex(edit.level()), *walk));
    }
}

void applyNoExpectedEvents(Edit& edit, const Problem& problem) {
    if (Walk* walk = walkToMend(edit, problem)) {
        walk->expected.reset();
        walk->expectedFirings.reset();
    }
}

const Fix acceptPresentEvents{"Accept the Present Events", applyPresentEvents};
const Fix clearExpectedEvents{"Clear the Expectation", applyNoExpectedEvents};

/// "enters "Gate"".
std::string whatHappens(const Level& level, const WalkEvent& event) {
    return (event.kind == EventKind::Enter ? "enters " : "leaves ") + inQuotes(level.zones[event.zone].title());
}

/// `same` events match, and the next does not.
Problem firstDifference(const LevelIndex& index, const Walk& walk, std::span<const ExpectedEvent> expected,
                        std::span<const WalkEvent> events, std::size_t same) {
    const Level& level = index.level();
    Problem problem{
        .kind = &kinds::walkFailed, .subject = walk.id, .fixes = {&acceptPresentEvents, &clearExpectedEvents}};
    std::string& message = problem.message;
    message = "Walk " + inQuotes(walk.label()) + (same == 0 ? "" : " " + whatHappens(level, events[same - 1]) + " and");

    std::string instead = same < events.size() ? "it " + whatHappens(level, events[same]) : "nothing more fires";
    if (same < expected.size()) {
        const ExpectedEvent& wanted = expected[same];
        const std::optional<Slot> zone = level.zones.find(wanted.zone);
        message += same == 0 ? " should first " : " should then ";
        message += wanted.kind == EventKind::Enter ? "enter " : "leave ";
        message += inQuotes(zone ? level.zones[*zone].title() : wanted.zone);
        if (!zone) {
            instead = "no zone has that id";
        } else {
            problem.zones.push_back(*zone);
            if (!index.isUsable(*zone)) {
                instead = "that zone fires nothing until its shape is fixed";
            } else if (events.empty()) {
                instead = "it touches no zone";
            }
        }
    } else {
        message += same == 0 ? " should fire nothing" : " should then fire nothing more";
    }
    message += ", but " + instead + ".";

    if (same < events.size()) {
        if (problem.zones.empty() || problem.zones.front() != events[same].zone) {
            problem.zones.push_back(events[same].zone);
        }
        problem.marks = {{Mark::Kind::Spot, placeOfEvent(events[same], walk.path, walk.teleports)}};
    } else if (!walk.path.empty()) {
        problem.marks = {{Mark::Kind::Spot, walk.path.back()}};
    }
    return problem;
}

/// `"Key" (sets "red")`.
std::string firingInWords(const Level& level, const ExpectedFiring& firing) {
    std::string changes;
    for (const std::string& flag : firing.clears) {
        changes += ", clears " + inQuotes(flag);
    }
    for (const std::string& flag : firing.sets) {
        changes += ", sets " + inQuotes(flag);
    }
    const std::optional<Slot> zone = level.zones.find(firing.zone);
    return inQuotes(zone ? level.zones[*zone].title() : firing.zone) +
           (changes.empty() ? "" : " (" + changes.substr(2) + ")");
}

std::optional<Problem> firstWrongFiring(const Level& level, const Walk& walk,
                                        const std::vector<ExpectedFiring>& expected,
                                        std::span<const WalkEvent> events) {
    const MeasuredPath path(walk.path, walk.teleports);
    const std::vector<WalkFiring> firings = firingsOfWalk(level, path, events, walk.flags);
    const std::vector<ExpectedFiring> present = expectationOf(level, firings);
    if (present == expected) {
        return std::nullopt;
    }
    const auto [instead, wanted] = std::ranges::mismatch(present, expected);
    const std::string then = instead == present.begin() ? "" : "then ";
    Problem problem{.kind = &kinds::walkFailed, .fixes = {&acceptPresentEvents, &clearExpectedEvents}};
    problem.message = "Walk " + inQuotes(walk.label()) + " should " + then + "fire " +
                      (wanted == expected.end() ? "no logic" : firingInWords(level, *wanted)) + ", but " +
                      (instead == present.end() ? "it does not" : "it fires " + firingInWords(level, *instead)) + ".";
    if (const auto zone = wanted == expected.end() ? std::nullopt : level.zones.find(wanted->zone)) {
        problem.zones.push_back(*zone);
    }
    double along = path.length();
    if (instead != present.end()) {
        const WalkFiring& firing = firings[static_cast<std::size_t>(instead - present.begin())];
        along = firing.along;
        if (std::ranges::count(problem.zones, firing.zone) == 0) {
            problem.zones.push_back(firing.zone);
        }
    }
    if (!walk.path.empty()) {
        problem.marks = {{Mark::Kind::Spot, path.at(along)}};
    }
    return problem;
}

/// Each step is swept against every zone near its bounds.
bool isTooLongToCheck(const Checking& checking, const Walk& walk) {
    constexpr std::size_t mostSweeps = 5'000'000;
    std::size_t sweeps = 0;
    for (std::size_t step = 1; step < walk.path.size() && sweeps <= mostSweeps; ++step) {
        checking.progress.report(step, walk.path.size());
        const Segment move = sweptBy(step, walk.path, walk.teleports);
        sweeps += checking.index.zonesNear(boundsOfSweep(move, bodyOf(walk))).size();
    }
    return sweeps > mostSweeps;
}

std::optional<Problem> problemOfWalk(const Checking& checking, const Walk& walk) {
    const std::string name = "Walk " + inQuotes(walk.label());
    if (isTooLongToCheck(checking, walk)) {
        return Problem{.kind = &kinds::notChecked,
                       .message = name + " passes too many zones to be checked. Make it shorter."};
    }
    if (std::vector<Slot> unusable = unusableZonesAlong(checking.index, walk); !unusable.empty()) {
        return notCheckedForShapes(checking.level, name, std::move(unusable));
    }
    const std::vector<WalkEvent> events = eventsOfWalk(checking.index, walk);
    const std::vector<ExpectedEvent> present = expectationOf(checking.level, events);
    if (!walk.expected || present == *walk.expected) {
        return walk.expectedFirings ? firstWrongFiring(checking.level, walk, *walk.expectedFirings, events)
                                    : std::nullopt;
    }
    const auto same = std::ranges::mismatch(present, *walk.expected).in1 - present.begin();
    return firstDifference(checking.index, walk, *walk.expected, events, static_cast<std::size_t>(same));
}

void findFailedWalks(const Checking& checking) {
    for (const Walk& walk : checking.level.settings.walks) {
        if (!walk.expected || !isSwitchedOn(checking.level.settings, kinds::walkFailed)) {
            continue;
        }
        std::optional<Problem> problem;
        if (const auto why = failureOf([&] { problem = problemOfWalk(checking, walk); })) {
            problem = notChecked("Walk " + inQuotes(walk.label()), *why);
        }
        if (problem) {
            problem->subject = walk.id;
            problem->subjectKind = SubjectKind::Walk;
            checking.found.push_back(std::move(*problem));
        }
    }
}

bool mayAffectWalks(const LevelIndex& index, const Change& change) {
    if (change.settings.after &&
        differIn<&Settings::walks, &Rules::severities>(*change.settings.before, *change.settings.after)) {
        return true;
    }
    if (std::ranges::any_of(index.level().settings.walks,
                            [](const Walk& walk) { return walk.expectedFirings.has_value(); }) &&
        (mayChangeLogic(index, change) || changesAny(change, &Zone::door))) {
        return true;
    }
    return !index.level().settings.walks.empty() &&
           (changesAny(change, &Zone::shape) || changesAny(change, &Zone::id) || changesAny(change, &Zone::priority) ||
            changesAny(change, &Zone::name));
}

} // namespace

extern const Check walkFailedCheck{
    .topic = Topic::Walks, .rank = 1, .ofLevel = findFailedWalks, .isAffected = mayAffectWalks};

} // namespace zonesmith::checks
