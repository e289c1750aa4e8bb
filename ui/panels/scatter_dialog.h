#pragma once

#include "document.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace zonesmith {

/// Asks how many sample points to scatter, and where, then scatters them. It keeps its answers between uses.
class ScatterDialog : public QDialog {
    Q_OBJECT

public:
    explicit ScatterDialog(Document& document, QWidget* parent = nullptr);

    /// Opens on the areas that the level has now, or says that it has none.
    void ask();

private:
    void offerArea(const QString& name, const Box& area);

    Document* document_;
    QSpinBox* count_;
    QSpinBox* seed_;
    QComboBox* area_;
    std::vector<Box> areas_;
};

} // namespace zonesmith
