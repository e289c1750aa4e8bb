#pragma once

#include "document.h"

#include <QImage>

namespace zonesmith {

/// The pixels of a document's backdrop picture, kept in step with its settings.
class BackdropImage : public QObject {
    Q_OBJECT

public:
    explicit BackdropImage(Document& document);

    /// Null when the level has none, or it can't be read.
    [[nodiscard]] const QImage& image() const { return image_; }
    /// Why it can't be read, naming the file.
    [[nodiscard]] const QString& error() const { return error_; }
    /// In level pixels.
    [[nodiscard]] Box bounds() const;

private:
    void follow();

    Document* document_;
    QString path_;
    QImage image_;
    QString error_;
};

} // namespace zonesmith
