#pragma once

#include "document.h"
#include "zonesmith/maps/import.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;

namespace zonesmith {

class ImportChoices;
class ImportPreview;

/// Asks what a map's objects and tiles become, and says what that would do to the level.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from the level's earlier choices, if it lies over this map already. Throws FileError or Cancelled.
    ImportDialog(const Level& level, const std::filesystem::path& file, QWidget* parent);

    /// Imports what was chosen, as one undo step. Returns false after Cancel.
    bool applyTo(Document& document) const;

private:
    void chooseSubmap(int row);
    [[nodiscard]] QLayout* makeChoicesRow();
    void propose();
    void keepProjectRules();
    void listLayers();
    void checkAll(bool checked);
    void summarize();
    ImportSummary importChosen(Edit& edit) const;

    const Level* level_;
    MapSource source_;
    Map map_;
    std::optional<MapRules> guessed_;
    ImportChoices* choices_;
    ImportPreview* preview_;
    QLabel* summary_;
    QCheckBox* restore_;
    QPushButton* import_;
    bool isRestoring_ = false;
};

} // namespace zonesmith
