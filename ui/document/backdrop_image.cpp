#include "backdrop_image.h"

#include <QImageReader>

namespace zonesmith {

BackdropImage::BackdropImage(Document& document) : document_(&document) {
    connect(&document, &Document::changed, this, &BackdropImage::follow);
    follow();
}

Box BackdropImage::bounds() const {
    const auto& backdrop = document_->level().settings.backdrop;
    if (!backdrop || image_.isNull()) {
        return {};
    }
    const Vec2 size{static_cast<double>(image_.width()), static_cast<double>(image_.height())};
    return Box::spanning(backdrop->position, backdrop->position + size * backdrop->scale);
}

void BackdropImage::follow() {
    const auto& backdrop = document_->level().settings.backdrop;
    const QString path = backdrop ? pathToQt(backdrop->image) : QString();
    if (path == path_) {
        return;
    }
    path_ = path;
    image_ = {};
    error_.clear();
    if (path.isEmpty()) {
        return;
    }
    constexpr int mostMegabytes = 1024;
    QImageReader::setAllocationLimit(mostMegabytes);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    image_ = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image_.isNull()) {
        error_ = tr("The backdrop %1 can't be shown: %2").arg(path, reader.errorString());
    }
}

} // namespace zonesmith
