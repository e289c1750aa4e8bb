#pragma once

#include <QObject>

class QKeyEvent;

namespace zonesmith {

struct Editor;

/// Keeps the window's keys working while a field has the keyboard, and hands it back to the canvas when an edit is
/// done.
class KeyRouting : public QObject {
    Q_OBJECT

public:
    explicit KeyRouting(Editor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isForCommand(const QKeyEvent& key) const;
    void leaveAfterEnter(QWidget& field);

    Editor* editor_;
};

} // namespace zonesmith
