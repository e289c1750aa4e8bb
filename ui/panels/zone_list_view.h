#pragma once

#include "layer_actions.h"
#include "row_table.h"

namespace zonesmith {

class ZoneListModel;

/// The zone list's mouse, keys and context menu.
class ZoneListView : public RowTable {
    Q_OBJECT

public:
    ZoneListView(Document& document, ZoneListModel& model, QWidget* parent);

    /// Adds a layer, and lets the user name it.
    void addLayer();
    /// Does nothing if the row has gone, or is being renamed already.
    void rename(const QModelIndex& label);
    /// The layer whose own row has the keyboard.
    [[nodiscard]] std::optional<std::string> layerInFocus() const;
    void focusLayer(const std::string& layer);
    /// The selected rows of zones and markers that can be edited, ascending.
    [[nodiscard]] std::vector<int> selectedItemRows() const;

Q_SIGNALS:
    void openRequested(const std::string& layer, bool open);

private:
    struct Drag {
        QPoint start;
        std::optional<std::string> layer; ///< None when the selected zones are dragged.
        std::optional<QPoint> at;         ///< None until the pointer has left the start.
    };

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    /// What a key does now, if it is one of ours.
    [[nodiscard]] std::function<void()> actionFor(const QKeyEvent& key);
    /// Works the arrow, eye or padlock at a point. Returns whether there is one.
    bool pressToggle(const QMouseEvent& event);
    void shiftLayer(const std::string& layer, bool up);
    /// Puts a layer in a gap of the list: 0 is above the top layer.
    void dropLayer(const std::string& layer, std::size_t gap);
    [[nodiscard]] int nearestRow(QPoint point) const;
    /// A layer dropped on another takes its place.
    [[nodiscard]] std::size_t gapAt(const std::string& dragged, QPoint point) const;

    Document* document_;
    ZoneListModel* model_;
    LayerActions layers_;
    std::optional<Drag> drag_;
};

} // namespace zonesmith
