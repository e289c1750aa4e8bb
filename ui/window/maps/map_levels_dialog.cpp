#include "map_levels_dialog.h"

#include "plain_text.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace zonesmith {

MapLevelsDialog::MapLevelsDialog(const QString& map, std::vector<NearbyLevel> levels, QWidget* parent)
    : QDialog(parent), levels_(std::move(levels)), list_(new QListWidget) {
    setWindowTitle(tr("Open the Map's Level"));
    const QFileInfo file(map);
    list_->setAccessibleName(tr("Levels over the map"));
    for (const NearbyLevel& level : levels_) {
        const QString name = level.path.isEmpty() ? level.view->document().displayName()
                                                  : QDir::toNativeSeparators(file.dir().relativeFilePath(level.path));
        list_->addItem(level.view ? tr("%1 (open)").arg(name) : name);
    }
    list_->setCurrentRow(0);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    const QString headline = levels_.size() == 1 ? tr("%1 has a level already.") : tr("%1 has levels already.");
    QLabel* text = plainLabel(headline.arg(file.fileName()) + ' ' + tr("A new one starts from the map alone."));
    text->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addWidget(list_);
    layout->addWidget(buttons);
    buttons->addButton(tr("&Open"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons->addButton(tr("&New Level"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
        list_->setCurrentRow(-1);
        accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(460, 240);
}

const NearbyLevel* MapLevelsDialog::chosen() const {
    return list_->currentRow() < 0 ? nullptr : &levels_[static_cast<std::size_t>(list_->currentRow())];
}

} // namespace zonesmith
