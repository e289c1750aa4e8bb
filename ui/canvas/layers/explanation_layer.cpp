#include "explanation_layer.h"

#include "working_drawing.h"
#include "zonesmith/geometry/containment.h"

namespace zonesmith {
namespace {

InkedLine verdictHeading(Location location, const QString& zone) {
    const QString verdict = location == Location::Inside     ? Explanation::tr("Inside")
                            : location == Location::Boundary ? Explanation::tr("On the boundary of")
                                                             : Explanation::tr("Outside");
    return {{verdict, inkOf(location)}, {u' ' + zone}};
}

QString methodNote(Explanation::Method method, const Explanation::Subject& subject) {
    const bool byAngles = method == Explanation::Method::AngleSum;
    if (subject.pieces.size() == 1) {
        return byAngles ? Explanation::tr("Angle-sum test") : Explanation::tr("Half-plane test");
    }
    if (subject.location == Location::Outside) {
        return (byAngles ? Explanation::tr("Angle-sum test, on the nearest of %1 triangles")
                         : Explanation::tr("Half-plane test, on the nearest of %1 convex parts"))
            .arg(subject.pieces.size());
    }
    return (byAngles ? Explanation::tr("Angle-sum test, on triangle %1 of %2")
                     : Explanation::tr("Half-plane test, on convex part %1 of %2"))
        .arg(subject.deciding + 1)
        .arg(subject.pieces.size());
}

void drawPieceSeams(QPainter& painter, const Camera& camera, std::span<const Ring> pieces) {
    painter.setPen(QPen(QColor(255, 255, 255, 110), 0));
    painter.setBrush(Qt::NoBrush);
    for (const Ring& piece : pieces) {
        painter.drawPolygon(toScreen(camera, piece));
    }
}

} // namespace

ExplanationLayer::ExplanationLayer(Document& document) : document_(&document), explanation_(&document.explanation()) {
    connect(explanation_, &Explanation::changed, this, [this] { update(); });
}

void ExplanationLayer::draw(QPainter& painter, const Camera& camera) {
    const std::optional<Explanation::Subject> subject = explanation_->subject();
    if (!subject) {
        return;
    }
    const Zone& zone = document_->level().zones[subject->zone];
    const Vec2 point = document_->level().probes[subject->probe].at;
    const QPointF probe = camera.toScreen(point);
    const Shape tested = subject->pieces.empty() ? zone.shape : Shape::polygon(subject->pieces[subject->deciding]);

    // The lines stop short of the probe, whichever layer is on top.
    painter.save();
    QPainterPath clearOfProbe;
    clearOfProbe.addRect(boundingRect());
    clearOfProbe.addEllipse(probe, 8, 8);
    if (boundingRect().contains(probe)) {
        painter.setClipPath(clearOfProbe, Qt::IntersectClip);
    }
    painter.fillPath(screenPath(camera, tested), QColor(10, 14, 24, 120));

    WorkingSheet sheet(painter, camera, probe);
    WorkingDrawing drawing(painter, camera, sheet, point);
    if (!document_->index().isUsable(subject->zone)) {
        sheet.addNote(Explanation::tr("This zone holds nothing until its shape is fixed."));
    } else if (zone.shape.kind == ShapeKind::Circle) {
        sheet.addNote(Explanation::tr("A circle is tested by the distance to its centre"));
        drawing.circle(zone.shape, subject->location);
    } else if (zone.shape.kind == ShapeKind::Rect) {
        sheet.addNote(Explanation::tr("A rectangle is tested on each axis"));
        drawing.rectangle(boundsOf(zone.shape));
    } else {
        sheet.addNote(methodNote(explanation_->method(), *subject));
        drawPieceSeams(painter, camera, subject->pieces);
        if (explanation_->method() == Explanation::Method::AngleSum) {
            drawing.angleSums(tested.outline);
        } else {
            drawing.halfPlanes(tested.outline);
        }
        if (subject->location == Location::Inside && locate(tested, point) == Location::Boundary) {
            sheet.addNote(Explanation::tr("The probe is on a seam, which is inside the zone."));
        }
    }
    painter.restore();
    const QString name = painter.fontMetrics().elidedText(toQt(zone.title()), Qt::ElideRight, 220);
    sheet.draw(verdictHeading(subject->location, name), camera.toScreen(boundsOf(tested)));
}

} // namespace zonesmith
