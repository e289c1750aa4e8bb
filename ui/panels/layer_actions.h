#pragma once

#include "document.h"

#include <QCoreApplication>

class QWidget;

namespace zonesmith {

/// What the zone list does to layers. Each edit is one undo step.
class LayerActions {
    Q_DECLARE_TR_FUNCTIONS(LayerActions)

public:
    explicit LayerActions(Document& document) : document_(&document) {}

    /// What the user calls a layer.
    [[nodiscard]] static QString title(const std::string& layer);

    /// New zones go to the current layer.
    void makeCurrent(const std::string& layer) const;
    /// The new layer is the top one, and current.
    void add() const;
    void rename(const std::string& layer, const std::string& to) const;
    void move(const std::string& layer, const std::optional<std::string>& above) const;
    void toggleVisible(const std::string& layer) const;
    void toggleLocked(const std::string& layer) const;
    void moveSelectionTo(const std::string& layer) const;
    /// Asks what becomes of its zones and markers, if it has any.
    void remove(const std::string& layer, QWidget* parent) const;

private:
    void editAndDeselect(const QString& action, const Document::Editing& editing) const;

    Document* document_;
};

} // namespace zonesmith
