#pragma once

#include "problem_count.h"

#include <QToolButton>

namespace zonesmith {

struct Editor;

/// Says in the status bar whether the level is sound, or the game while its world shows. A click opens the list.
class ProblemBadge : public QToolButton {
    Q_OBJECT

public:
    explicit ProblemBadge(Editor& editor);

protected:
    void changeEvent(QEvent* event) override;

private:
    void recount();
    void refresh();

    Editor* editor_;
    ProblemCount count_;
};

} // namespace zonesmith
