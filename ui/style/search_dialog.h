#pragma once

#include <QDialog>

#include <functional>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace zonesmith {

/// How well `text` answers `query`, lower being better. Words may come in any order, and letters may be left out.
[[nodiscard]] std::optional<int> matchCost(const QString& query, const QString& text);

struct SearchRow {
    QString text;
    QString place;
    QString keys;
    std::function<void()> run; ///< Empty for a row that only informs.
};

/// A field over a list that narrows as the user types. Enter or a click runs a row, once the dialog has closed.
class SearchDialog : public QDialog {
    Q_OBJECT

public:
    /// The rows of `onRequest` are listed only once something has been typed.
    SearchDialog(const QString& title, const QString& prompt, std::vector<SearchRow> rows,
                 std::vector<SearchRow> onRequest, QWidget* parent);

    /// These rows are made for each query, and listed after the others.
    void setFurtherRows(std::function<std::vector<SearchRow>(const QString&)> rowsFor) {
        furtherRowsFor_ = std::move(rowsFor);
    }

    void ask();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow();
    void choose();

    std::vector<SearchRow> rows_;
    std::size_t alwaysListed_;
    std::size_t givenRows_ = 0; ///< The further rows come after these.
    std::function<std::vector<SearchRow>(const QString&)> furtherRowsFor_;
    std::function<void()> chosen_;
    QLineEdit* field_;
    QTreeWidget* list_;
    QLabel* nothing_;
};

} // namespace zonesmith
