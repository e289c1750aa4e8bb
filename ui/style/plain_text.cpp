#include "plain_text.h"

#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>

namespace zonesmith {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text) { return text.replace('&', "&&").replace('\t', ' ').replace('\n', ' '); }

void showError(QWidget* parent, const QString& summary, const QString& detail) {
    // The informative text would be guessed at whatever the format, so both go in the main text.
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), summary + "\n\n" + detail,
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace zonesmith
