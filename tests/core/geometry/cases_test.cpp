#include "folders.h"
#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/half_plane.h"
#include "zonesmith/runtime/tracker.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

QJsonArray readCases(const char* name) {
    QFile file(sourceDir() / "tests/data/cases" / name);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
}

Vec2 pointFrom(const QJsonValue& value) { return {value[0].toDouble(), value[1].toDouble()}; }

Ring ringFrom(const QJsonValue& value) {
    Ring ring;
    for (const QJsonValue point : value.toArray()) {
        ring.push_back(pointFrom(point));
    }
    return ring;
}

Shape shapeFrom(const QJsonValue& zone) {
    if (zone["shape"] == "circle") {
        return Shape::circle(pointFrom(zone["center"]), zone["radius"].toDouble());
    }
    if (zone["shape"] == "rect") {
        return Shape::rect({pointFrom(zone["min"]), pointFrom(zone["max"])});
    }
    Shape shape = Shape::polygon(ringFrom(zone["points"]));
    for (const QJsonValue hole : zone["holes"].toArray()) {
        shape.holes.push_back(ringFrom(hole));
    }
    return shape;
}

template <class Check> void forEachCasePoint(Check check) {
    const QJsonArray cases = readCases("containment.json");
    QVERIFY(!cases.isEmpty());
    for (const QJsonValue entry : cases) {
        const Shape shape = shapeFrom(entry["zone"]);
        for (const QJsonValue point : entry["points"].toArray()) {
            const Location held = point[2] == "inside" ? Location::Inside : Location::Boundary;
            check(shape, pointFrom(point), point[2] == "outside" ? Location::Outside : held);
        }
    }
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void trueOutline() {
        forEachCasePoint([](const Shape& shape, Vec2 at, Location expected) { QCOMPARE(locate(shape, at), expected); });
    }

    void halfPlane() {
        forEachCasePoint([](const Shape& shape, Vec2 at, Location expected) {
            if (shape.kind == ShapeKind::Circle) {
                return;
            }
            if (judgeShape(shape).verdict == Verdict::Convex) {
                QCOMPARE(locateByHalfPlanes(shape.outline, at), expected);
            }
            const auto holds = [&](const Ring& part) { return locateByHalfPlanes(part, at) != Location::Outside; };
            QCOMPARE(std::ranges::any_of(convexParts(shape), holds), expected != Location::Outside);
        });
    }

    void angleSumErrsOnlyJustOutsideAnEdge() {
        forEachCasePoint([](const Shape& shape, Vec2 at, Location expected) {
            if (shape.kind == ShapeKind::Circle) {
                return;
            }
            const Box bounds = boundsOf(shape);
            const double band = angleSumTolerance * distance(bounds.min, bounds.max);
            const auto holds = [&](const Triangle& part) { return locateByAngleSum(part, at) != Location::Outside; };
            const bool found = std::ranges::any_of(triangulate(shape), holds);
            QVERIFY(expected == Location::Outside ? !found || distanceToOutline(shape, at) <= band : found);
        });
    }

    void walks() {
        const QJsonArray cases = readCases("walks.json");
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue entry : cases) {
            const ZoneSet zones({std::make_shared<Zone>(Zone{.shape = shapeFrom(entry["zone"])})});
            Tracker tracker(zones);
            const BodyId body = tracker.add();
            QJsonArray events;
            int step = 0;
            for (const Vec2 point : ringFrom(entry["path"])) {
                for (const Event& event : tracker.move(body, point)) {
                    const QString kind = QString::fromStdString(std::string(nameOf(event.kind)));
                    QJsonObject line;
                    line["event"] = kind;
                    line["step"] = step;
                    line["t"] = event.t;
                    events.append(line);
                }
                ++step;
            }
            QCOMPARE(events, entry["events"].toArray());
        }
    }

    void verdicts() {
        const QJsonArray cases = readCases("convexity.json");
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue entry : cases) {
            const Shape shape = Shape::polygon(ringFrom(entry["points"]));
            std::vector<std::size_t> reflex;
            for (const QJsonValue number : entry["reflex"].toArray()) {
                reflex.push_back(static_cast<std::size_t>(number.toInt()));
            }
            for (const Convexity& found : {judgeOutline(shape.outline), judgeShape(shape)}) {
                QVERIFY2(nameOf(found.verdict) == entry["verdict"].toString().toStdString(), describe(shape).c_str());
                QVERIFY2(found.reflex == reflex, describe(shape).c_str());
            }
        }
    }
};

ZONESMITH_SUITE(CasesTest)
#include "cases_test.moc"
