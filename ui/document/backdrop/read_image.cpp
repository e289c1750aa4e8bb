#include "read_image.h"

#include <QCoreApplication>
#include <QImageReader>

namespace zonesmith {

QImage readImage(const QString& path, QString& error) {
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
