#pragma once

#include "document.h"

#include <QAbstractListModel>

#include <functional>
#include <map>
#include <vector>

namespace zonesmith {

/// The document's problems that pass a filter, errors first. Two or more of a kind stand under a heading that folds.
class ProblemsModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Test = std::function<bool(const Problem&)>;

    ProblemsModel(const Document& document, QObject* parent);

    /// Call when the document's problems have changed.
    void reload();
    void setFilter(const QString& words);

    /// Null for a heading, and for a row that is not there.
    [[nodiscard]] const Problem* problemAt(int row) const;
    /// The row's problem, or a heading's first.
    [[nodiscard]] const Problem* exampleAt(int row) const;
    [[nodiscard]] int headingOf(int row) const;
    /// -1 when that kind is not listed.
    [[nodiscard]] int firstRowOf(const ProblemKind* kind) const;
    [[nodiscard]] Test listedOfKind(const ProblemKind* kind) const;
    [[nodiscard]] std::size_t countOfListed() const { return listed_.size(); }

    void setOpen(int row, bool open);
    /// The row of the first listed problem that passes, unfolded if need be, or -1.
    [[nodiscard]] int reveal(const Test& test);
    /// Likewise, of the problem after or before a row, round the ends.
    [[nodiscard]] int revealNext(int row, bool forward);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rowCount_;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Group {
        const ProblemKind* kind = nullptr;
        std::size_t first = 0; ///< Among those listed.
        std::size_t count = 0;
        int row = 0;
        bool isOpen = true;

        [[nodiscard]] bool hasHeading() const { return count > 1; }
    };

    void layOutRows();
    [[nodiscard]] const Group* groupAt(int row) const;
    [[nodiscard]] const Problem* listedProblem(std::size_t number) const;
    [[nodiscard]] int revealListed(std::size_t number);

    const Document* document_;
    QStringList words_;
    std::vector<std::size_t> listed_; ///< Places in the document's list, group by group.
    std::vector<Group> groups_;
    std::map<const ProblemKind*, bool> toggled_;
    int rowCount_ = 0;
};

} // namespace zonesmith
