#include "scenes_page.h"

#include "conversions.h"
#include "door_words.h"
#include "plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

#include <map>

namespace zonesmith {

ScenesPage::ScenesPage(std::vector<std::string> scenes, QWidget* parent)
    : QWidget(parent), scenes_(std::move(scenes)), list_(new QListWidget) {
    QLabel* explanation =
        plainLabel(tr("Doors name these destinations, and no level has such a name. Tick those that "
                      "exist in the game's code, as a shop or a menu may. Doors to the rest are broken."));
    explanation->setWordWrap(true);
    list_->setAccessibleName(tr("Scenes in code"));
    auto* name = new QLineEdit;
    name->setAccessibleName(tr("Name of a scene"));
    name->setPlaceholderText(tr("A scene that no door names yet"));
    auto* add = new QPushButton(tr("Add Scene"));
    add->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(add);
    auto* column = new QVBoxLayout(this);
    column->addWidget(explanation);
    column->addWidget(list_, 1);
    column->addLayout(row);
    const auto addTyped = [this, name] {
        if (const QString text = name->text().trimmed(); !text.isEmpty()) {
            declare(text.toStdString(), true);
            name->clear();
        }
    };
    connect(add, &QPushButton::clicked, this, addTyped);
    connect(name, &QLineEdit::returnPressed, this, addTyped);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        declare(item->data(Qt::UserRole).toString().toStdString(), item->checkState() == Qt::Checked);
    });
}

void ScenesPage::declare(const std::string& name, bool isScene) {
    std::erase(scenes_, name);
    if (isScene) {
        scenes_.push_back(name);
    }
    Q_EMIT edited();
}

std::size_t ScenesPage::offer(std::span<const Link> links) {
    std::map<std::string, std::size_t> doorsByName;
    for (const std::string& scene : scenes_) {
        doorsByName[scene] = 0;
    }
    for (const Link& link : links) {
        const bool isUnknown = link.state == LinkState::NoLevel && !link.said.level.empty();
        if (isUnknown || (link.state == LinkState::Scene && doorsByName.contains(link.said.level))) {
            ++doorsByName[link.said.level];
        }
    }
    const QSignalBlocker quiet(list_);
    const int row = list_->currentRow();
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    std::size_t undeclared = 0;
    for (const auto& [name, doors] : doorsByName) {
        const bool isScene = std::ranges::count(scenes_, name) > 0;
        undeclared += isScene ? 0 : 1;
        auto* item = new QListWidgetItem(
            tr("%1 (%2)").arg(toQt(name).simplified(), countInWords(doors, tr("1 door"), tr("%L1 doors"))), list_);
        item->setData(Qt::UserRole, toQt(name));
        item->setCheckState(isScene ? Qt::Checked : Qt::Unchecked);
    }
    list_->setCurrentRow(row);
    list_->verticalScrollBar()->setValue(scrolled);
    return undeclared;
}

} // namespace zonesmith
