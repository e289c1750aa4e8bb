#pragma once

#include "level_thumbnails.h"
#include "problem_count.h"
#include "zonesmith/checks/game_checks.h"

#include <QAbstractListModel>

namespace zonesmith {

/// A row for each of a game's levels whose name has all the words of a filter.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int detailRole = Qt::UserRole;
    static constexpr int errorsRole = Qt::UserRole + 1;
    static constexpr int warningsRole = Qt::UserRole + 2;
    static constexpr int thumbnailRole = Qt::UserRole + 3; ///< Asking for it has it painted.

    explicit LevelListModel(QObject* parent);

    /// Null for no game.
    void setReport(std::shared_ptr<const GameReport> report);
    void setFilter(const QString& words, bool wantsProblems);

    [[nodiscard]] std::optional<std::size_t> levelAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(std::optional<std::size_t> level) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void listRows();
    void announceAll();
    [[nodiscard]] QString detailOf(std::size_t level) const;
    [[nodiscard]] QString descriptionOf(std::size_t level) const;

    std::shared_ptr<const GameReport> report_;
    std::vector<ProblemCount> counts_;
    std::vector<std::size_t> rows_;
    QStringList words_;
    bool wantsProblems_ = false;
    LevelThumbnails* thumbnails_;
};

} // namespace zonesmith
