#pragma once

#include "zonesmith/checks/problem.h"

namespace zonesmith::cli {

/// A level file and what is wrong with it.
class CheckedLevel {
public:
    /// Throws FileError.
    explicit CheckedLevel(std::string file);

    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] std::size_t count(Severity severity) const;
    [[nodiscard]] std::optional<std::size_t> lineOf(const Problem& problem) const;

    /// As compilers print theirs, so that editors and CI link each problem to its line.
    [[nodiscard]] std::string textOf(const Problem& problem) const;
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] Object describe() const;

private:
    [[nodiscard]] Object describe(const Problem& problem) const;

    std::string file_;
    Level level_;
    std::vector<Problem> problems_;
    std::vector<std::size_t> zoneLines_;
    std::vector<std::size_t> probeLines_;
    std::vector<std::size_t> walkLines_;
};

} // namespace zonesmith::cli
