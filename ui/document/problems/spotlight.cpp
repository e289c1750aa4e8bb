#include "spotlight.h"

namespace zonesmith {

void Spotlight::setProblem(const Problem& problem) {
    if (!isOn(problem)) {
        problem_ = problem;
        Q_EMIT moved();
    }
}

bool Spotlight::isOn(const Problem& problem) const {
    return problem.probe == problem_.probe && problem.kind == problem_.kind && problem.subject == problem_.subject &&
           (problem.probe || problem.zones == problem_.zones);
}

void Spotlight::setRoute(const std::string& id) {
    if (std::exchange(route_, id) != id) {
        Q_EMIT moved();
    }
}

const Route* Spotlight::route() const {
    const std::vector<Route>& routes = document_->level().settings.rules.routes;
    if (const auto chosen = std::ranges::find(routes, route_, &Route::id); chosen != routes.end()) {
        return &*chosen;
    }
    return routes.empty() ? nullptr : &routes.front();
}

} // namespace zonesmith
