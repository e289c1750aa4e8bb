#pragma once

#include "zonesmith/model/settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;

namespace zonesmith {

class NumberField;

/// The fields of one export target. Those that its format does not use are hidden.
class ExportTargetForm : public QWidget {
    Q_OBJECT

public:
    /// A relative path starts from `folder`.
    ExportTargetForm(std::vector<std::string> layers, std::filesystem::path folder);

    void setTarget(ExportTarget target);
    [[nodiscard]] const ExportTarget& target() const { return target_; }

    /// Takes a number that is still being typed.
    void commit();

Q_SIGNALS:
    void edited();

private:
    void addRows();
    void connectFields();
    void browse();
    void takePath();
    void takeLayers();
    /// Resets what the format does not use, and gives the file a name that suits it.
    void followFormat();
    void showPath();
    void showLayers();
    void showOptions();
    void finishEdit();

    std::vector<std::string> levelLayers_;
    std::filesystem::path folder_;
    ExportTarget target_;
    QFormLayout* form_;
    QComboBox* preset_;
    QComboBox* format_;
    QLineEdit* path_;
    QComboBox* yAxis_;
    NumberField* pixelsPerUnit_;
    NumberField* maxVertices_;
    QComboBox* loader_;
    QComboBox* origin_;
    QComboBox* types_;
    QComboBox* godotVersion_;
    NumberField* collisionLayer_;
    NumberField* collisionMask_;
    QCheckBox* box2d_;
    QCheckBox* convexParts_;
    QCheckBox* allLayers_;
    QListWidget* layers_;
    QCheckBox* terrain_;
    QCheckBox* onSave_;
};

} // namespace zonesmith
