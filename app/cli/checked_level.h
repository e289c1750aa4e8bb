#pragma once

#include "zonesmith/checks/game_checks.h"

namespace zonesmith::cli {

/// A level file and what is wrong with it.
class CheckedLevel {
public:
    /// With the doors in it, for which `reportOn` is asked if its project lists it. Throws FileError.
    CheckedLevel(std::string file, const RouteOptions& options,
                 const std::function<const GameReport&(const ProjectLink&)>& reportOn);
    /// One level of a game, or without one the project itself.
    CheckedLevel(std::string file, const GameReport& report, std::optional<std::size_t> level);

    [[nodiscard]] const std::string& file() const { return file_; }

    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] std::size_t count(Severity severity) const;
    [[nodiscard]] std::optional<std::size_t> lineOf(const Problem& problem) const;

    /// As compilers print theirs, so that editors and CI link each problem to its line.
    [[nodiscard]] std::string textOf(const Problem& problem) const;
    /// What holds of each of the player's routes, and in what order the game opens up.
    [[nodiscard]] const std::vector<std::string>& routeNotes() const { return routeNotes_; }
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] Object describe() const;

private:
    [[nodiscard]] Object describe(const Problem& problem) const;

    void takeProblems(const Game& game, std::vector<GameProblem> found);
    void takeRoutes(const GameReport& report, std::size_t level);
    void findLines(std::string_view text);

    std::string file_;
    std::string name_; ///< In its project.
    std::shared_ptr<const Level> level_ = std::make_shared<const Level>();
    std::vector<Object> otherEnds_; ///< One for each problem, or none at all.
    std::vector<Problem> problems_;
    Array routes_;
    std::vector<std::string> routeNotes_;
    std::vector<std::size_t> zoneLines_;
    std::vector<std::size_t> probeLines_;
    std::vector<std::size_t> walkLines_;
};

/// "no problems", "1 error and 2 warnings".
[[nodiscard]] std::string problemsInWords(std::size_t errors, std::size_t warnings);

} // namespace zonesmith::cli
