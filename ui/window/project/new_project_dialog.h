#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace zonesmith {

/// Asks where the project of a game's folder is to be written. It proposes a place that holds no maps.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    NewProjectDialog(const QString& folder, QWidget* parent);

    [[nodiscard]] QString path() const;

private:
    void browse();
    void describe();

    QString folder_;
    QLineEdit* path_;
    QLabel* message_;
    QPushButton* make_;
};

} // namespace zonesmith
