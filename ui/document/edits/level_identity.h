#pragma once

#include "document.h"

namespace zonesmith {

/// Tells whether something was copied from this level, even if it has since been saved, renamed or opened again.
class LevelIdentity : public QObject {
    Q_OBJECT

public:
    explicit LevelIdentity(Document& document);

    /// To be put with what is copied.
    [[nodiscard]] Value label() const;
    [[nodiscard]] bool matches(const Value& label) const;

private:
    [[nodiscard]] std::string file() const;

    Document* document_;
    std::string token_ = randomId();
};

} // namespace zonesmith
