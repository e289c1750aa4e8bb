#include "start_page.h"

#include "icons.h"
#include "message_list.h"
#include "plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QStandardItemModel>

namespace zonesmith {
namespace {

QLabel* startHeading(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

void fillStartList(const MessageList& list, const std::vector<StartPage::Entry>& entries) {
    auto* model = static_cast<QStandardItemModel*>(list.model());
    model->clear();
    for (const StartPage::Entry& entry : entries) {
        auto* item = new QStandardItem(icon(entry.icon), entry.title);
        item->setData(entry.detail, MessageList::detailRole);
        item->setToolTip(plainToolTip(entry.detail));
        model->appendRow(item);
    }
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), ways_(new QHBoxLayout),
      recentList_(makeList(tr("Recent"), tr("Levels, maps and games that you open will be listed here."), recent_)),
      exampleList_(makeList(tr("Examples"), tr("The examples are not installed."), examples_)) {
    setAutoFillBackground(true);
    QLabel* purpose = plainLabel(tr("Draw trigger zones over your level, check them, and export them to your game."));
    purpose->setForegroundRole(QPalette::PlaceholderText);
    purpose->setWordWrap(true);
    ways_->setSpacing(12);
    auto* lists = new QHBoxLayout;
    lists->setSpacing(12);
    for (MessageList* list : {recentList_, exampleList_}) {
        auto* column = new QVBoxLayout;
        column->setSpacing(6);
        column->addWidget(startHeading(list->accessibleName(), 1.1));
        column->addWidget(list);
        lists->addLayout(column);
    }

    auto* sheet = new QWidget;
    sheet->setMaximumSize(900, 600);
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(4);
    column->addWidget(startHeading("Zonesmith", 2.2));
    column->addWidget(purpose);
    column->addSpacing(20);
    column->addLayout(ways_);
    column->addSpacing(20);
    column->addLayout(lists, 1);
    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins(20, 20, 20, 20);
    centred->addWidget(sheet);
}

MessageList* StartPage::makeList(const QString& name, const QString& emptyText, const std::vector<Entry>& entries) {
    auto* list = new MessageList(name, emptyText, this);
    list->setModel(new QStandardItemModel(list));
    list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto open = [list, held = &entries] {
        if (const auto row = static_cast<std::size_t>(list->currentIndex().row()); row < held->size()) {
            // A copy, as opening it lists them anew.
            Entry((*held)[row]).open();
        }
    };
    connect(list, &QTreeView::clicked, this, open);
    new QShortcut(Qt::Key_Return, list, this, open, Qt::WidgetShortcut);
    return list;
}

void StartPage::addWayToBegin(const Entry& way) {
    auto* button = new QPushButton(icon(way.icon), way.title);
    button->setIconSize({28, 28});
    button->setMinimumHeight(64);
    button->setAutoDefault(true);
    button->setAccessibleName(way.title);
    button->setAccessibleDescription(way.detail);
    connect(button, &QPushButton::clicked, this, way.open);
    QLabel* detail = plainLabel(way.detail);
    detail->setForegroundRole(QPalette::PlaceholderText);
    detail->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    detail->setWordWrap(true);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(button);
    column->addWidget(detail, 1);
    ways_->addLayout(column, 1);
}

void StartPage::list(std::vector<Entry> recent, std::vector<Entry> examples) {
    recent_ = std::move(recent);
    examples_ = std::move(examples);
    fillStartList(*recentList_, recent_);
    fillStartList(*exampleList_, examples_);
}

} // namespace zonesmith
