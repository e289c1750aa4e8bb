#pragma once

#include "report_update.h"

namespace zonesmith {

class ProjectSession;

/// The open game with its levels as they are now, for work that must not wait for the checks.
class PresentGame {
public:
    explicit PresentGame(const ProjectSession& session);

    /// For any thread. It reads only levels that are not open and have changed, or were not read yet. Throws Cancelled.
    [[nodiscard]] Game read() const;

private:
    Game game_;
    OpenLevels open_;
    FileStamps current_;
};

} // namespace zonesmith
