#pragma once

#include <QObject>

#include <string>

namespace zonesmith {

/// The layer and type that a document's new zones get.
class Pen : public QObject {
    Q_OBJECT

public:
    std::string layer;
    std::string type;
    bool dimsOtherLayers = false;

    [[nodiscard]] bool dims(const std::string& other) const { return dimsOtherLayers && other != layer; }

Q_SIGNALS:
    /// Whoever sets a member emits this.
    void changed();
};

} // namespace zonesmith
