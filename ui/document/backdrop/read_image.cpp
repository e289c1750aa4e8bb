#include "read_image.h"

#include "zonesmith/base/limits.h"
#include "zonesmith/maps/aseprite.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>

namespace zonesmith {
namespace {

std::string firstBytesOf(const QString& path, qint64 most) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return file.read(std::min(most, file.size())).toStdString();
}

bool holdsAseprite(const QString& path) { return aseprite::isAseprite(firstBytesOf(path, aseprite::headerBytes)); }

QImage readAsepriteImage(const QString& path, QString& error) {
    try {
        const aseprite::Image frame = aseprite::firstFrameOf(firstBytesOf(path, maxFileBytes));
        static_assert(sizeof(aseprite::Rgba) == 4);
        return QImage(reinterpret_cast<const uchar*>(frame.pixels.data()), frame.size.width, frame.size.height,
                      QImage::Format_RGBA8888)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    } catch (const aseprite::Refusal& refusal) {
        error = QString::fromUtf8(refusal.what());
        return {};
    }
}

} // namespace

QStringList imageSuffixes() {
    QStringList suffixes{QStringLiteral("ase"), QStringLiteral("aseprite")};
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        suffixes.append(QString::fromLatin1(format));
    }
    return suffixes;
}

QSize sizeOfImage(const QString& path) {
    if (!holdsAseprite(path)) {
        return QImageReader(path).size();
    }
    try {
        const aseprite::Size size = aseprite::sizeOf(firstBytesOf(path, aseprite::headerBytes));
        return {size.width, size.height};
    } catch (const aseprite::Refusal&) {
        return {};
    }
}

QString whyNotAnImage(const QString& path) {
    if (holdsAseprite(path)) {
        QString error;
        readAsepriteImage(path, error);
        return error;
    }
    QImageReader reader(path);
    if (!reader.canRead()) {
        return reader.errorString();
    }
    // Any XML can be read as SVG, as far as Qt looks, but only a picture has a size.
    const bool isEmpty = reader.supportsOption(QImageIOHandler::Size) && reader.size().isEmpty();
    return isEmpty ? QCoreApplication::translate("Image", "it holds no picture") : QString();
}

QImage readImage(const QString& path, QString& error) {
    if (holdsAseprite(path)) {
        return readAsepriteImage(path, error);
    }
    constexpr int longestSide = 32767;
    constexpr qint64 mostPixels = 200'000'000;
    constexpr int mostMegabytes = 768;
    QImageReader::setAllocationLimit(mostMegabytes);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > longestSide || qint64{size.width()} * size.height() > mostPixels) {
        error = QCoreApplication::translate("Image",
                                            "%1 × %2 pixels is past the limit of 32,767 a side and 200 million in all")
                    .arg(size.width())
                    .arg(size.height());
        return {};
    }
    QImage image = reader.read();
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    if (image.isNull()) {
        error = reader.errorString();
    }
    return image;
}

} // namespace zonesmith
