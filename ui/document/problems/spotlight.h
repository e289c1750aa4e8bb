#pragma once

#include "document.h"

namespace zonesmith {

/// The problem and the route that the panels show, which the canvas draws strongest.
class Spotlight : public QObject {
    Q_OBJECT

public:
    explicit Spotlight(Document& document) : document_(&document) {}

    void setProblem(const Problem& problem);
    /// Holds through edits that move the problem or reword it.
    [[nodiscard]] bool isOn(const Problem& problem) const;

    void setRoute(const std::string& id);
    /// The first when none is chosen, and null when the level has none.
    [[nodiscard]] const Route* route() const;

Q_SIGNALS:
    void moved();

private:
    Document* document_;
    Problem problem_;
    std::string route_;
};

} // namespace zonesmith
