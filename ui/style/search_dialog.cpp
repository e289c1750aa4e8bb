#include "search_dialog.h"

#include "plain_text.h"
#include "theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace zonesmith {
namespace {

std::optional<int> wordCost(QStringView word, const QString& text) {
    const auto startsWord = [&](qsizetype at) { return at == 0 || !text[at - 1].isLetterOrNumber(); };
    if (const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0) {
        return at == 0 ? 0 : (startsWord(at) ? 1 : 4);
    }
    int cost = 8;
    qsizetype last = -1;
    for (const QChar letter : word) {
        const qsizetype at = text.indexOf(letter, last + 1, Qt::CaseInsensitive);
        if (at < 0) {
            return std::nullopt;
        }
        cost += at == last + 1 || startsWord(at) ? 0 : 2;
        last = at;
    }
    return cost;
}

std::optional<int> rowCost(const QString& query, const SearchRow& row) {
    constexpr int outsideTheName = 100;
    if (!row.keys.isEmpty() && row.keys.split(", ").contains(query, Qt::CaseInsensitive) && !query.isEmpty()) {
        return 0;
    }
    if (const auto cost = matchCost(query, row.text)) {
        return cost;
    }
    const auto cost = matchCost(query, row.place + ' ' + row.text + ' ' + row.keys);
    return cost ? std::optional(*cost + outsideTheName) : std::nullopt;
}

} // namespace

std::optional<int> matchCost(const QString& query, const QString& text) {
    int total = 0;
    for (const QStringView word : query.tokenize(u' ', Qt::SkipEmptyParts)) {
        const auto cost = wordCost(word, text);
        if (!cost) {
            return std::nullopt;
        }
        total += *cost;
    }
    return total;
}

SearchDialog::SearchDialog(const QString& title, const QString& prompt, std::vector<SearchRow> rows,
                           std::vector<SearchRow> onRequest, QWidget* parent)
    : QDialog(parent), rows_(std::move(rows)), alwaysListed_(rows_.size()), field_(new QLineEdit(this)),
      list_(new QTreeWidget(this)), nothing_(plainLabel(tr("Nothing matches."), this)) {
    std::ranges::move(onRequest, std::back_inserter(rows_));
    givenRows_ = rows_.size();
    setWindowTitle(title);
    field_->setPlaceholderText(prompt);
    field_->setAccessibleName(prompt);
    list_->setAccessibleName(tr("Matches"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    nothing_->setAlignment(Qt::AlignCenter);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(field_);
    layout->addWidget(list_, 1);
    layout->addWidget(nothing_, 1);
    resize(720, 520);

    connect(field_, &QLineEdit::textChanged, this, &SearchDialog::narrow);
    connect(list_, &QTreeWidget::itemClicked, this, &SearchDialog::choose);
    narrow();
    field_->setFocus();
}

void SearchDialog::ask() {
    if (exec() == Accepted) {
        chosen_();
    }
}

void SearchDialog::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        choose();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        // Straight to the handler: a key that the list ignores must not come back here.
        static_cast<QObject*>(list_)->event(event);
        event->accept();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void SearchDialog::narrow() {
    constexpr std::size_t mostRows = 300;
    const QString query = field_->text().trimmed();
    std::vector<std::pair<int, std::size_t>> matches;
    for (std::size_t row = 0; row < (query.isEmpty() ? alwaysListed_ : givenRows_); ++row) {
        if (const auto cost = rowCost(query, rows_[row])) {
            matches.emplace_back(*cost, row);
        }
    }
    const auto lastListed = matches.begin() + static_cast<std::ptrdiff_t>(std::min(matches.size(), mostRows));
    std::ranges::partial_sort(matches, lastListed);
    matches.erase(lastListed, matches.end());
    rows_.resize(givenRows_);
    for (SearchRow& row : furtherRowsFor_ ? furtherRowsFor_(query) : std::vector<SearchRow>()) {
        matches.emplace_back(0, rows_.size());
        rows_.push_back(std::move(row));
    }
    list_->clear();
    for (const auto& [cost, number] : matches) {
        const SearchRow& row = rows_[number];
        auto* item = new QTreeWidgetItem(list_, {row.text, row.place, row.keys});
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(number));
        item->setForeground(1, themeColors().mutedText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    list_->setVisible(!matches.empty());
    nothing_->setVisible(matches.empty());
}

void SearchDialog::choose() {
    if (const QTreeWidgetItem* item = list_->currentItem()) {
        chosen_ = rows_[item->data(0, Qt::UserRole).toULongLong()].run;
        if (chosen_) {
            accept();
        }
    }
}

} // namespace zonesmith
