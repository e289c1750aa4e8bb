#include "working_drawing.h"

#include "conversions.h"
#include "zonesmith/geometry/angle_sum.h"
#include "zonesmith/geometry/half_plane.h"

#include <QtMath>

namespace zonesmith {
namespace {

QPointF unitOf(QPointF direction) {
    const double reach = std::hypot(direction.x(), direction.y());
    return reach > 0 ? direction / reach : QPointF(0, -1);
}

Location sideOfSign(int sign) {
    return sign == 0 ? Location::Boundary : sign > 0 ? Location::Inside : Location::Outside;
}

/// Never rounds a small figure to zero.
QString shortFigure(double value) {
    return value != 0 && value < 0.1 ? QString::number(value, 'g', 2) : QString::number(value, 'f', 1);
}

InkedText signedFigure(const HalfPlaneStep& step) {
    const QChar sign = step.sign > 0 ? u'+' : u'−';
    return {step.sign == 0 ? QStringLiteral("0") : sign + shortFigure(std::abs(step.dotProduct)),
            inkOf(sideOfSign(step.sign))};
}

QString degreesText(double radians) { return QString::number(qRadiansToDegrees(radians), 'f', 1) + u'°'; }

/// The sign between two numbers that should be in rising order.
InkedText orderSign(Location side) {
    return {side == Location::Inside ? " < " : side == Location::Boundary ? " = " : " > ", inkOf(side)};
}

Location sideOfOrder(double low, double high) { return sideOfSign(low == high ? 0 : low < high ? 1 : -1); }

} // namespace

QColor inkOf(Location location) {
    return location == Location::Inside ? ink::inside : location == Location::Boundary ? ink::boundary : ink::outside;
}

void WorkingDrawing::halfPlanes(const Ring& part) {
    constexpr std::size_t mostDrawn = 48;
    constexpr std::size_t mostListed = 8;
    HalfPlaneWorking working = explainHalfPlanes(part, point_);
    std::vector<HalfPlaneStep>& steps = working.steps;
    const std::size_t edges = steps.size();
    const auto failing = std::ranges::count(steps, -1, &HalfPlaneStep::sign);

    // The edges that come nearest to refusing the point matter most, so they get first pick of the room.
    std::ranges::stable_sort(steps, {}, [](const auto& step) { return std::pair(step.sign, step.dotProduct); });
    steps.resize(std::min(edges, mostDrawn));
    const QRectF bounds = camera_->toScreen(boundsOf(part));
    const double arrow = std::clamp(std::min(bounds.width(), bounds.height()) / 4, 12.0, 36.0);

    InkedLine figures;
    for (const HalfPlaneStep& step : steps) {
        const QPointF middle = camera_->toScreen(step.midpoint);
        const QPointF inward(step.inwardNormal.x, step.inwardNormal.y);
        if (figures.size() < mostListed) {
            drawSightLine(middle);
            figures.push_back(signedFigure(step));
            figures.back().text += "  ";
        }
        drawEdge(step.edge, sideOfSign(step.sign));
        drawArrow(*painter_, middle, middle + inward * arrow, inkOf(sideOfSign(step.sign)), 2);
        sheet_->addTag(middle, -inward, {signedFigure(step)});
    }
    if (edges > mostListed) {
        figures.push_back({QStringLiteral("…"), ink::muted});
    }
    sheet_->addNote(tr("(probe − edge midpoint) · inward normal"));
    sheet_->addRow(std::move(figures));
    if (working.location == Location::Outside) {
        sheet_->addRow({{tr("Negative for %1 of %2 edges.").arg(failing).arg(edges)}});
    } else {
        sheet_->addRow({{working.location == Location::Inside ? tr("Positive for all %1 edges.").arg(edges)
                                                              : tr("Zero on an edge, and negative for none.")}});
    }
}

void WorkingDrawing::angleSums(const Ring& triangle) {
    const AngleSumWorking working = explainAngleSum({triangle[0], triangle[1], triangle[2]}, point_);
    const QPolygonF corners = toScreen(*camera_, triangle);
    drawCased(*painter_, screenPath(*camera_, Shape::polygon(triangle)), ink::plain, 2);

    int failing = 0;
    for (int i = 0; i < 3; ++i) {
        const CornerAngles& angles = working.corners[static_cast<std::size_t>(i)];
        const QPointF corner = corners[i];
        const QPointF next = corners[(i + 1) % 3];
        const QPointF previous = corners[(i + 2) % 3];
        const double shorterSide = std::min(QLineF(corner, next).length(), QLineF(corner, previous).length());
        const double radius = std::clamp(shorterSide * 0.28, 14.0, 54.0);
        if (angles.corner != point_) {
            drawSightLine(corner);
            drawAngle(corner, next, probe_, radius, ink::firstAngle);
            drawAngle(corner, previous, probe_, radius * 0.78, ink::secondAngle);
        }

        const QColor verdict = angles.addsUp ? ink::inside : ink::outside;
        const QString letter(QChar('A' + i));
        InkedLine sum{{letter + "   "},    {degreesText(angles.fromNext), ink::firstAngle},
                      {" + ", ink::muted}, {degreesText(angles.fromPrevious), ink::secondAngle},
                      {" = ", ink::muted}, {degreesText(angles.sum), verdict}};
        sheet_->addTag(corner, -unitOf(unitOf(next - corner) + unitOf(previous - corner)), sum);
        sum.push_back(
            {angles.addsUp ? tr(", the corner's angle") : tr(", over the corner's %1").arg(degreesText(angles.angle)),
             angles.addsUp ? ink::muted : verdict});
        sheet_->addRow(std::move(sum));
        failing += angles.addsUp ? 0 : 1;
    }
    sheet_->addRow({{failing == 0 ? tr("The angles add up at all three corners.")
                                  : tr("The angles do not add up at %1 of 3 corners.").arg(failing)}});
}

void WorkingDrawing::circle(const Shape& shape, Location location) {
    const QPointF center = camera_->toScreen(shape.center);
    const QPointF along = unitOf(probe_ - center);
    const QPointF across(along.y(), -along.x());
    const QPointF rim = center + across * (shape.radius * camera_->zoom);
    drawCased(*painter_, screenPath(*camera_, shape), inkOf(location), 2.5);
    drawArrow(*painter_, center, rim, ink::secondAngle, 2);
    if (QLineF(center, probe_).length() > 12) {
        drawArrow(*painter_, center, probe_ - along * 12, ink::firstAngle, 2);
    }
    drawHandle(*painter_, center);

    const InkedText away{tr("distance %1").arg(shortFigure(distance(shape.center, point_))), ink::firstAngle};
    const InkedText radius{tr("radius %1").arg(shortFigure(shape.radius)), ink::secondAngle};
    sheet_->addTag((center + probe_) / 2, -across, {away});
    sheet_->addTag((center + rim) / 2, -along, {radius});
    sheet_->addRow({away, orderSign(location), radius});
}

void WorkingDrawing::rectangle(const Box& box) {
    const auto compare = [&](const QString& axis, double low, double value, double high, const Segment& lowEdge,
                             const Segment& highEdge, QPointF rising) {
        const auto limit = [&](const Segment& edge, double at, Location side, QPointF outward) {
            if (const Vec2 foot = nearestOn(edge, point_); foot != edge.from && foot != edge.to) {
                drawSightLine(camera_->toScreen(foot));
            }
            drawEdge(edge, side);
            sheet_->addTag(camera_->toScreen(midpoint(edge.from, edge.to)), outward,
                           {{axis + " = " + numberText(at), inkOf(side)}});
        };
        limit(lowEdge, low, sideOfOrder(low, value), -rising);
        limit(highEdge, high, sideOfOrder(value, high), rising);
        sheet_->addRow({{axis + "   ", ink::muted},
                        {numberText(low)},
                        orderSign(sideOfOrder(low, value)),
                        {numberText(value), ink::firstAngle},
                        orderSign(sideOfOrder(value, high)),
                        {numberText(high)}});
    };
    const Vec2 topRight{box.max.x, box.min.y};
    const Vec2 bottomLeft{box.min.x, box.max.y};
    compare("x", box.min.x, point_.x, box.max.x, {box.min, bottomLeft}, {topRight, box.max}, {1, 0});
    compare("y", box.min.y, point_.y, box.max.y, {box.min, topRight}, {bottomLeft, box.max}, {0, 1});
}

void WorkingDrawing::drawEdge(const Segment& edge, Location side) {
    const QPointF from = camera_->toScreen(edge.from);
    const QPointF to = camera_->toScreen(edge.to);
    if (side == Location::Outside) {
        // The edge's line runs on, to show which side of it the probe is on.
        const QPointF beyond = unitOf(to - from) * 70;
        drawCasedLine(*painter_, from, from - beyond, ink::outside, 1, Qt::DashLine);
        drawCasedLine(*painter_, to, to + beyond, ink::outside, 1, Qt::DashLine);
    }
    drawCasedLine(*painter_, from, to, inkOf(side), side == Location::Inside ? 2 : 3);
}

void WorkingDrawing::drawSightLine(QPointF from) {
    drawCasedLine(*painter_, from, probe_, ink::plain, 1, Qt::DashLine);
}

void WorkingDrawing::drawAngle(QPointF corner, QPointF from, QPointF to, double radius, const QColor& color) {
    const QLineF side(corner, from);
    const double sweep = std::remainder(side.angleTo(QLineF(corner, to)), 360.0);
    const QRectF round(corner - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    QPainterPath arc;
    arc.arcMoveTo(round, side.angle());
    arc.arcTo(round, side.angle(), sweep);
    QPainterPath wedge = arc;
    wedge.lineTo(corner);
    painter_->fillPath(wedge, QColor(color.red(), color.green(), color.blue(), 95));
    drawCased(*painter_, arc, color, 2);
}

} // namespace zonesmith
