#pragma once

#include <QDialog>

class QDialogButtonBox;

namespace zonesmith {

/// A headline over any number of lines, which scroll and can be copied.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(QWidget* parent, const QString& title, const QString& headline, const QStringList& lines);

    /// In place of OK, it then has this button and Cancel.
    void askFor(const QString& action);

private:
    QDialogButtonBox* buttons_;
};

} // namespace zonesmith
