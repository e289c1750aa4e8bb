#include "file_dialogs.h"

#include <QFileDialog>

namespace zonesmith {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& start, const QString& filter,
                       const QString& suffix) {
    QFileDialog dialog(parent, title, start, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace zonesmith
