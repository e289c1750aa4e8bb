#include "backdrop_image.h"
#include "editor_driver.h"
#include "memory_cap.h"

#include <QImage>
#include <QTest>

using namespace zonesmith;

class ImageLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImagePastALimitIsRefusedByItsHeader_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("side") << QSize(32768, 1);
        QTest::newRow("pixels") << QSize(20000, 10001);
    }

    void anImagePastALimitIsRefusedByItsHeader() {
        QFETCH(const QSize, size);
        const test::MemoryCap cap(2000);
        test::EditorDriver driver;
        const std::filesystem::path file = pathFromQt(driver.file("vast.png"));
        QImage vast(size, QImage::Format_Mono);
        vast.fill(0);
        QVERIFY(vast.save(pathToQt(file)));
        driver.document().edit("Backdrop", [&](Edit& edit) { edit.settings().backdrop = Backdrop{.image = file}; });
        const auto& backdrop = driver.document().backdropImage();
        QVERIFY(backdrop.image().isNull());
        QVERIFY2(backdrop.error().contains("vast.png") && backdrop.error().contains("past the limit of 32,767"),
                 qPrintable(backdrop.error()));
    }
};

ZONESMITH_SUITE(ImageLimitsTest)
#include "image_limits_test.moc"
