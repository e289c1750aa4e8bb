#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace zonesmith {

class ProjectSession;

/// How far the check of the game is, with a button that stops and resumes it. It shows only once a check takes a while.
class CheckStrip : public QWidget {
    Q_OBJECT

public:
    explicit CheckStrip(ProjectSession& session, QWidget* parent = nullptr);

private:
    void follow();
    void refresh();

    ProjectSession* session_;
    QLabel* message_;
    QProgressBar* bar_;
    QPushButton* button_;
    QTimer ticking_;
};

} // namespace zonesmith
