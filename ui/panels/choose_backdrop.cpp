#include "choose_backdrop.h"

#include "plain_text.h"
#include "read_image.h"

#include <QFileDialog>

namespace zonesmith {

void chooseBackdrop(Document& document, QWidget* parent) {
    const QString patterns = QStringLiteral("*.") + imageSuffixes().join(QStringLiteral(" *."));
    const std::optional<Backdrop>& present = document.level().settings.backdrop;
    const QString file =
        QFileDialog::getOpenFileName(parent, Document::tr("Choose a Backdrop"),
                                     QFileInfo(present ? pathToQt(present->image) : document.path()).path(),
                                     Document::tr("Images (%1);;All files (*)").arg(patterns));
    if (!file.isEmpty()) {
        useAsBackdrop(document, file, parent);
    }
}

void useAsBackdrop(Document& document, const QString& file, QWidget* parent) {
    if (const QString cause = whyNotAnImage(file); !cause.isEmpty()) {
        showError(parent, Document::tr("The image can't be used as a backdrop."),
                  QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(file), cause));
        return;
    }
    document.edit(Document::tr("Choose Backdrop"), [&](Edit& edit) {
        Backdrop backdrop = edit.settings().backdrop.value_or(Backdrop{});
        backdrop.image = pathFromQt(file);
        edit.settings().backdrop = std::move(backdrop);
    });
}

} // namespace zonesmith
