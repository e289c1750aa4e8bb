#include "icons.h"

#include "theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace zonesmith {
namespace {

/// Draws an SVG in which #000000 stands for the text colour and #0080ff for the accent.
class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, const QColor& tint) : name_(std::move(name)), tint_(tint) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(name_, tint_); }
    QString iconName() override { return name_; }
    bool isNull() override { return !QFile::exists(path()); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto [ink, accent] = colorsFor(mode);
        const QString key = QStringLiteral("icon %1 %2x%3 %4 %5")
                                .arg(name_)
                                .arg(size.width())
                                .arg(size.height())
                                .arg(ink.rgb())
                                .arg(accent.rgb());
        QPixmap image;
        if (!size.isEmpty() && !QPixmapCache::find(key, &image)) {
            image = render(size, ink, accent);
            QPixmapCache::insert(key, image);
        }
        return image;
    }

private:
    [[nodiscard]] QString path() const { return QStringLiteral(":/icons/%1.svg").arg(name_); }

    [[nodiscard]] std::pair<QColor, QColor> colorsFor(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled) {
            const QColor grey = palette.color(QPalette::Disabled, QPalette::WindowText);
            return {grey, grey};
        }
        if (tint_.isValid()) {
            return {tint_, tint_};
        }
        return {palette.color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText),
                themeColors().accent};
    }

    [[nodiscard]] QPixmap render(const QSize& size, const QColor& ink, const QColor& accent) const {
        QPixmap image(size);
        image.fill(Qt::transparent);
        if (QFile file(path()); file.open(QIODevice::ReadOnly)) {
            QByteArray svg = file.readAll();
            // In three steps, since either new colour may be the other's placeholder.
            svg.replace("#0080ff", "@accent").replace("#000000", ink.name().toLatin1());
            QSvgRenderer renderer(svg.replace("@accent", accent.name().toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&image);
            renderer.render(&painter);
        }
        return image;
    }

    QString name_;
    QColor tint_;
};

} // namespace

QIcon icon(const QString& name, const QColor& tint) { return QIcon(new ThemedIconEngine(name, tint)); }

} // namespace zonesmith
