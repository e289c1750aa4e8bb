#pragma once

#include "document.h"

#include <QComboBox>

namespace zonesmith {

/// What a layer must cover: nothing, the map, its walkable ground, the selected zone or one that is searched for.
class CoverChoice : public QComboBox {
    Q_OBJECT

public:
    /// A project's rule has no `document`, and so no zones to choose from.
    CoverChoice(const QString& name, const Document* document, const LayerRule& rule);

Q_SIGNALS:
    void chosen(const std::string& zone, zonesmith::CoverArea area);

protected:
    /// Scrolling the page must change no rule.
    void wheelEvent(QWheelEvent* event) override;

private:
    using Cover = std::pair<std::string, CoverArea>;

    /// Adds its row if there is none.
    int rowOf(const Cover& cover);
    void take(int row);

    const Document* document_;
    std::vector<Cover> covers_; ///< By row. The search comes after them.
    int chosenRow_ = 0;
};

} // namespace zonesmith
