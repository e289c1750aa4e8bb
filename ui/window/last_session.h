#pragma once

#include "editor.h"

namespace zonesmith {

/// Keeps a record of a window's project and tabs, for the next start.
class LastSession : public QObject {
    Q_OBJECT

public:
    explicit LastSession(Editor& editor) : editor_(&editor) {}

    /// Opens what was open last time. Tabs that are open already stay in front.
    void restore();
    /// From now on, so that a crash keeps it too.
    void record();

private:
    void store();

    Editor* editor_;
    QVariantMap stored_;
};

} // namespace zonesmith
