#include "backdrop_image.h"

#include "read_image.h"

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
    QString cause;
    image_ = readImage(path, cause);
    if (image_.isNull()) {
        error_ = tr("The backdrop %1 can't be shown: %2").arg(path, cause);
    }
}

} // namespace zonesmith
