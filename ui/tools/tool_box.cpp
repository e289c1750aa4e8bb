#include "tool_box.h"

#include "cut_tool.h"
#include "drag_shape_tool.h"
#include "fill_gap_tool.h"
#include "marker_tool.h"
#include "outline_tool.h"
#include "probe_tool.h"
#include "regular_polygon_tool.h"
#include "route_tool.h"
#include "select_tool.h"
#include "terrain_tool.h"
#include "vertex_tool.h"
#include "walk_tool.h"
#include "wand_tool.h"

namespace zonesmith {
namespace {

template <class Kind, auto... extras>
std::unique_ptr<Tool> makeTool(Document& document, const Preferences& preferences) {
    return std::make_unique<Kind>(document, preferences, extras...);
}

} // namespace

std::vector<ToolKind> toolKinds() {
    return {
        {"select", Tool::tr("Select and Move"), "S", makeTool<SelectTool>},
        {"vertices", Tool::tr("Edit Vertices"), "O", makeTool<VertexTool>},
        {"polygon", Tool::tr("Draw Polygon"), "P", makeTool<OutlineTool, ShapeKind::Polygon>},
        {"triangle", Tool::tr("Draw Triangle"), "T", makeTool<OutlineTool, ShapeKind::Triangle>},
        {"rectangle", Tool::tr("Draw Rectangle"), "R", makeTool<RectangleTool>},
        {"circle", Tool::tr("Draw Circle"), "C", makeTool<CircleTool>},
        {"fill-gap", Tool::tr("Fill Gap"), "G", makeTool<FillGapTool>},
        {"cut", Tool::tr("Cut with a Line"), "K", makeTool<CutTool>},
        {"regular-polygon", Tool::tr("Draw Regular Polygon"), "N", makeTool<RegularPolygonTool>},
        {"wand", Tool::tr("Magic Wand"), "W", makeTool<WandTool>},
        {"marker", Tool::tr("Place Marker"), "M", makeTool<MarkerTool>},
        {"terrain", Tool::tr("Mark Terrain"), "Shift+T", makeTool<TerrainTool>},
        {"probe", Tool::tr("Place Probe"), "I", makeTool<ProbeTool>},
        {"walk", Tool::tr("Walk"), "Shift+W", makeTool<WalkTool>},
        {"route", Tool::tr("Place Route"), "U", makeTool<RouteTool>},
    };
}

} // namespace zonesmith
