#pragma once

#include <QWidget>

#include <memory>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace zonesmith {

class ProjectSession;
class WorldCanvas;

/// The open project as one picture, under a line that counts its levels and doors.
class WorldView : public QWidget {
    Q_OBJECT

public:
    explicit WorldView(ProjectSession& session, QWidget* parent = nullptr);

    [[nodiscard]] WorldCanvas& canvas() const { return *canvas_; }

Q_SIGNALS:
    void conventionsRequested();
    void closeRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void takeReport();
    void listFloors();
    void listBrokenDoors(QMenu& menu);
    void showCounts();
    void showSelection();

    ProjectSession* session_;
    WorldCanvas* canvas_;
    QLabel* counts_;
    QPushButton* broken_;
    QComboBox* floor_;
    QCheckBox* farLines_;
    QLabel* progress_;
    QLabel* footer_;
};

} // namespace zonesmith
