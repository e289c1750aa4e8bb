#pragma once

#include "document.h"

namespace zonesmith {

/// The layer and type that a document's new zones get.
class Pen : public QObject {
    Q_OBJECT

public:
    explicit Pen(Document& /*document*/) {}

    std::string layer;
    std::string type;

Q_SIGNALS:
    /// Whoever sets a member emits this.
    void changed();
};

} // namespace zonesmith
