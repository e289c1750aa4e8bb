#include "jump_drawing.h"

#include "document.h"
#include "drawing.h"
#include "zonesmith/play/jump_reach.h"

namespace zonesmith {
namespace {

play::JumpReach jumpOf(const Rules& rules, int airJumps) {
    const bool jumps = rules.player && rules.player->movement == Movement::Platformer;
    return jumps ? play::reachOfJump(*rules.player, rules.motion.tickRate, airJumps) : play::JumpReach();
}

} // namespace

QString jumpInWords(const Rules& rules) {
    const play::JumpReach jump = jumpOf(rules, 0);
    return jump.length > 0 ? Document::tr("%L1 px high and %L2 px far, in %L3 s")
                                 .arg(jump.height, 0, 'f', 1)
                                 .arg(jump.length, 0, 'f', 1)
                                 .arg(jump.seconds, 0, 'f', 2)
                           : QString();
}

void drawJump(QPainter& painter, const Camera& camera, const Rules& rules, Vec2 feet) {
    const QString words = jumpInWords(rules);
    if (words.isEmpty()) {
        return;
    }
    const Player& player = *rules.player;
    const QColor color(255, 214, 90);
    for (const int airJumps : player.airJumps > 0 ? std::vector{player.airJumps, 0} : std::vector{0}) {
        const play::JumpReach jump = jumpOf(rules, airJumps);
        // Dashes are worked out along the whole line, in view or not.
        const bool isDashed = airJumps > 0 && (jump.length + jump.height) * camera.zoom < 10'000;
        QPainterPath arcs;
        for (const double side : {-1.0, 1.0}) {
            // The front foot, which is the first on a ledge.
            std::vector<Vec2> points;
            points.reserve(jump.path.size());
            for (const Vec2 at : jump.path) {
                points.push_back(feet + Vec2{side * (at.x + player.width / 2), at.y});
            }
            arcs.addPolygon(toScreen(camera, points));
        }
        drawCased(painter, arcs, color, 1.5, isDashed ? Qt::DashLine : Qt::SolidLine);
        const Vec2 crest = feet + Vec2{0, -jump.height};
        const Vec2 aside{(jump.length + player.width) / 2, 0};
        drawCasedLine(painter, camera.toScreen(crest - aside), camera.toScreen(crest + aside), color, 1);
    }
    QPainterPath body;
    body.addRect(camera.toScreen(Box{feet - Vec2{player.width / 2, player.height}, feet + Vec2{player.width / 2, 0}}));
    drawCased(painter, body, color, 1.5);
    drawTag(painter, tagRect(painter, camera.toScreen(feet) + QPointF(0, 34), words), words);
}

} // namespace zonesmith
