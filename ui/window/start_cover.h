#pragma once

#include <QObject>

namespace zonesmith {

struct Editor;
class StartPage;

/// Lays the start page over the workspace while nothing is open.
class StartCover : public QObject {
    Q_OBJECT

public:
    explicit StartCover(Editor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void listFiles();

    Editor* editor_;
    StartPage* page_;
};

} // namespace zonesmith
