#include "report_dialog.h"

#include "plain_text.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>
#include <QVBoxLayout>

namespace zonesmith {

ReportDialog::ReportDialog(QWidget* parent, const QString& title, const QString& headline, const QStringList& lines)
    : QDialog(parent), buttons_(new QDialogButtonBox(QDialogButtonBox::Ok)) {
    setWindowTitle(title);
    QLabel* heading = plainLabel(headline);
    heading->setObjectName("headline");
    heading->setWordWrap(true);
    auto* text = new QTextEdit;
    text->setAccessibleName(tr("Details"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setPlainText(lines.join('\n'));
    QTextBlockFormat spaced;
    spaced.setBottomMargin(6);
    QTextCursor all(text->document());
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(spaced);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(text, 1);
    layout->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    buttons_->setFocus();
    resize(640, lines.size() > 4 ? 440 : 280);
}

void ReportDialog::askFor(const QString& action) {
    buttons_->setStandardButtons(QDialogButtonBox::Cancel);
    QPushButton* accepting = buttons_->addButton(action, QDialogButtonBox::AcceptRole);
    accepting->setDefault(true);
    accepting->setFocus();
}

} // namespace zonesmith
