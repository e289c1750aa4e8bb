#include "choose_backdrop.h"

#include "plain_text.h"

#include <QFileDialog>
#include <QImageReader>

namespace zonesmith {

void chooseBackdrop(Document& document, QWidget* parent) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns.append(QStringLiteral("*.") + QString::fromLatin1(format));
    }
    const std::optional<Backdrop>& present = document.level().settings.backdrop;
    const QString file =
        QFileDialog::getOpenFileName(parent, Document::tr("Choose a Backdrop"),
                                     QFileInfo(present ? pathToQt(present->image) : document.path()).path(),
                                     Document::tr("Images (%1);;All files (*)").arg(patterns.join(u' ')));
    if (!file.isEmpty()) {
        useAsBackdrop(document, file, parent);
    }
}

void useAsBackdrop(Document& document, const QString& file, QWidget* parent) {
    // Any XML can be read as SVG, as far as Qt looks, but only a picture has a size.
    if (QImageReader reader(file);
        !reader.canRead() || (reader.supportsOption(QImageIOHandler::Size) && reader.size().isEmpty())) {
        const QString cause = reader.canRead() ? Document::tr("it holds no picture") : reader.errorString();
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
