#pragma once

#include "problem_count.h"
#include "zonesmith/checks/game_checks.h"

#include <QAbstractItemModel>

namespace zonesmith {

/// Every problem of a game that passes a filter, in groups. Errors come first.
class GameProblemsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum class Grouping : std::uint8_t { ByKind, ByLevel };

    /// Both point into the report.
    struct Finding {
        std::optional<std::size_t> level;
        const Problem* problem = nullptr;
        const GameProblem* across = nullptr; ///< Null for one of a level's own.

        [[nodiscard]] GameProblem copy() const { return across ? *across : GameProblem{level, *problem, {}}; }
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// A null report is no game. A finding must have all the words, in its message, level, kind or severity.
    void list(std::shared_ptr<const GameReport> report, Grouping grouping, const QString& words);

    /// Null for a group.
    [[nodiscard]] const Finding* findingAt(const QModelIndex& index) const;
    /// Knows a group or a finding again in a later report.
    [[nodiscard]] QString keyOf(const QModelIndex& index) const;
    /// Whatever the filter.
    [[nodiscard]] const ProblemCount& countOfAll() const { return all_; }
    [[nodiscard]] std::size_t countOfShown() const { return shown_; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Group {
        QString title;
        ProblemCount count;
        std::vector<Finding> findings;
    };

    [[nodiscard]] std::vector<Finding> allFindings() const;
    [[nodiscard]] QString levelNameOf(const Finding& finding) const;
    [[nodiscard]] QString textOf(const Finding& finding) const;

    std::shared_ptr<const GameReport> report_;
    Grouping grouping_ = Grouping::ByKind;
    std::vector<Group> groups_;
    ProblemCount all_;
    std::size_t shown_ = 0;
};

} // namespace zonesmith
