#include "door_findings.h"

#include "conversions.h"
#include "document.h"
#include "level_terrain.h"
#include "project_session.h"
#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/maps/map_reading.h"

#include <algorithm>

namespace zonesmith {
namespace {

std::vector<Problem> acrossLevels(const GameReport& report, std::size_t level) {
    std::vector<Problem> problems;
    for (const GameProblem& found : report.across) {
        if (found.level == level) {
            problems.push_back(found.problem);
        }
    }
    return problems;
}

bool hasPlayersRoute(const Level& level) { return std::ranges::any_of(level.settings.rules.routes, &Route::isPlayers); }

/// The terrain on the canvas may lag, or be empty because the map can't be read. A route must not take it for true.
std::shared_ptr<const MapTerrain> freshTerrainOf(const Level& level) {
    try {
        return MapReading().shareTerrainOf(level.settings);
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

Problem doorsAreNotChecked(const Level& level) {
    const ProjectLink& link = *level.settings.project;
    const std::string project = utf8FromPath(link.file.filename());
    return {.kind = &kinds::notChecked,
            .message = std::string("This level's doors") + (hasPlayersRoute(level) ? " and its player's routes" : "") +
                       " are not checked, as " + project +
                       (link.levelName.empty() ? " does not list it." : " is not open.")};
}

} // namespace

DoorFindings::DoorFindings(Document& document) : document_(&document) {
    constexpr int pauseMilliseconds = 100;
    pause_.setInterval(pauseMilliseconds);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &DoorFindings::checkAlone);
    connect(&document, &Document::changed, this, &DoorFindings::follow);
    connect(&document.terrain(), &LevelTerrain::changed, this, [this] { follow({}); });
    mayHaveDoors_ = document.level().settings.project.has_value();
    document.level().zones.forEach([this](Slot, const Zone& zone) { mayHaveDoors_ = mayHaveDoors_ || zone.door; });
    follow({});
}

bool DoorFindings::isCurrent() const {
    // An edit of any level may break this one's doors.
    return isCurrent_ && !(isInProject_ && document_->project() && document_->project()->isChecking());
}

void DoorFindings::finish() {
    if (pause_.isActive()) {
        pause_.stop();
        checkAlone();
    }
    jobs_.finish();
}

void DoorFindings::setInProject(bool isInProject) {
    if (std::exchange(isInProject_, isInProject) != isInProject) {
        jobs_.abandon();
        pause_.stop();
        isCurrent_ = false;
        mayHaveDoors_ = true;
        follow({});
        Q_EMIT statusChanged();
    }
}

void DoorFindings::take(const GameReport& report, std::size_t level) {
    set(acrossLevels(report, level), report.routes, level);
}

const AnsweredRoute* DoorFindings::answerOf(const std::string& route) const {
    const auto found =
        std::ranges::find_if(routes_, [&](const auto& one) { return one->level == number_ && one->route.id == route; });
    return found == routes_.end() ? nullptr : found->get();
}

const play::Journey* DoorFindings::journeyThrough(const Route* route) const {
    if (route) {
        const AnsweredRoute* own = route->isPlayers ? answerOf(route->id) : nullptr;
        return own && own->journey ? &*own->journey : nullptr;
    }
    const auto found = std::ranges::find_if(routes_, [&](const auto& one) {
        return one->level != number_ && one->journey && one->journey->patches.contains(number_);
    });
    return found == routes_.end() ? nullptr : &*(*found)->journey;
}

void DoorFindings::follow(const Change& change) {
    mayHaveDoors_ = mayHaveDoors_ || document_->level().settings.project || hasPlayersRoute(document_->level()) ||
                    std::ranges::any_of(change.zones, [](const auto& swap) { return swap.after && swap.after->door; });
    if (isInProject_) {
        // The project hears of each edit by itself, and has its own terrain.
        isCurrent_ = isCurrent_ && change.empty();
    } else if (mayHaveDoors_) {
        isCurrent_ = false;
        // A route's search may take seconds, and would be thrown away.
        jobs_.abandon();
        pause_.start();
    }
}

void DoorFindings::checkAlone() {
    jobs_.abandon();
    const std::optional<ProjectLink>& link = document_->level().settings.project;
    if (link && link->error.empty()) {
        set({doorsAreNotChecked(document_->level())});
        return;
    }
    jobs_.start(
        [this, level = std::make_shared<const Level>(document_->level()), terrain = document_->terrain().share(),
         name = QFileInfo(document_->displayName()).completeBaseName().toStdString()](
            const Progress&) -> JobRunner::Delivery {
            // The level's own checks are the document's work.
            GameReport report{.game = gameOfOneLevel(level, name),
                              .levels = {std::make_shared<const LevelReport>(
                                  LevelReport{.terrain = hasPlayersRoute(*level) ? freshTerrainOf(*level) : terrain})},
                              .routeOptions = {.wantsPatches = true}};
            recheck(report, {});
            return [this, problems = acrossLevels(report, 0), routes = report.routes] {
                if (!pause_.isActive()) {
                    set(problems, routes);
                }
            };
        },
        [this](const std::exception_ptr& failure) {
            set({{.kind = &kinds::notChecked,
                  .message = "This level's doors can't be checked: " + causeOf(failure) + "."}});
        });
}

void DoorFindings::set(std::vector<Problem> problems, Routes routes, std::size_t number) {
    const bool wasCurrent = std::exchange(isCurrent_, true);
    const bool hasNewRoutes = routes != routes_ || number != number_;
    routes_ = std::move(routes);
    number_ = number;
    if (problems != problems_) {
        problems_ = std::move(problems);
        Q_EMIT found({{{FindingKey::Of::Game},
                       problems_.empty() ? nullptr : std::make_shared<const std::vector<Problem>>(problems_)}});
    }
    if (hasNewRoutes) {
        Q_EMIT routesAnswered();
    }
    if (!wasCurrent || hasNewRoutes) {
        Q_EMIT statusChanged();
    }
}

} // namespace zonesmith
