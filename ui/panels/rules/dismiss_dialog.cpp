#include "dismiss_dialog.h"

#include "plain_text.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace zonesmith {

void askToDismiss(Document& document, const Problem& problem, QWidget* parent) {
    // Taken now: other findings may arrive, and replace `problem`, while the dialog is open.
    Dismissal dismissal = dismissalOf(document.level(), problem, {});

    QDialog dialog(parent);
    dialog.setWindowTitle(Document::tr("Dismiss Finding"));
    QLabel* message = plainLabel(toQt(problem.message));
    message->setWordWrap(true);
    message->setMinimumWidth(420);
    auto* reason = new QLineEdit(&dialog);
    reason->setAccessibleName(Document::tr("Reason"));
    reason->setPlaceholderText(Document::tr("Why is this as it should be?"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    QPushButton* dismiss = buttons->addButton(Document::tr("Dismiss"), QDialogButtonBox::AcceptRole);
    dismiss->setDefault(true);
    dismiss->setEnabled(false);
    QObject::connect(reason, &QLineEdit::textChanged, dismiss,
                     [dismiss](const QString& text) { dismiss->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(message);
    column->addWidget(reason);
    column->addWidget(buttons);

    if (dialog.exec() == QDialog::Accepted) {
        dismissal.reason = reason->text().trimmed().toStdString();
        document.edit(Document::tr("Dismiss Finding"),
                      [&](Edit& edit) { edit.settings().rules.dismissed.push_back(dismissal); });
    }
}

} // namespace zonesmith
