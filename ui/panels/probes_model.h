#pragma once

#include "document.h"
#include "probe_answer.h"

#include <QAbstractListModel>

namespace zonesmith {

/// The probes, and the markers with an expectation, in file order. An answer is worked out only when its row is shown.
class ProbesModel : public QAbstractListModel {
    Q_OBJECT

public:
    ProbesModel(const Document& document, QObject* parent);

    /// Returns whether rows came or went.
    bool follow(const Change& change);

    [[nodiscard]] Slot probeAt(int row) const { return probes_[static_cast<std::size_t>(row)]; }
    /// None for a marker that is not listed.
    [[nodiscard]] std::optional<int> rowOf(Slot probe) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString answerText(const ProbeAnswer& answer) const;
    [[nodiscard]] QString expectationText(const Probe& probe) const;

    const Document* document_;
    std::vector<Slot> probes_;
};

} // namespace zonesmith
