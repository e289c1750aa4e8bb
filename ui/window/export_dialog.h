#pragma once

#include "zonesmith/level/settings.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace zonesmith {

class NumberField;

/// Asks where the game file goes, and in which units.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(ExportTarget start, QWidget* parent);

    [[nodiscard]] ExportTarget target() const;

private:
    ExportTarget start_;
    QLineEdit* path_;
    QComboBox* yAxis_;
    NumberField* pixelsPerUnit_;
    NumberField* maxVertices_;
};

} // namespace zonesmith
