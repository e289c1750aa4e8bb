#pragma once

#include "workspace.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace zonesmith {

/// The tool's hint or a passing notice, the zones under the pointer, its position, and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QString zonesAt(Vec2 point) const;

    Workspace* workspace_;
    QLabel* hint_;
    QLabel* zones_;
    QLabel* position_;
    QLabel* zoom_;
    QString notice_;
    QTimer noticeTime_;
};

} // namespace zonesmith
