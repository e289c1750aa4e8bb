#include "tool_box.h"

#include "brush_tool.h"
#include "corridor_tool.h"
#include "cut_tool.h"
#include "drag_shape_tool.h"
#include "fill_gap_tool.h"
#include "marker_tool.h"
#include "outline_tool.h"
#include "probe_tool.h"
#include "regular_polygon_tool.h"
#include "route_tool.h"
#include "select_tool.h"
#include "stamp_tool.h"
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
    using enum ToolGroup;
    return {
        {"select", Tool::tr("Select and Move"), Tool::tr("Select"), "S", Drawing, makeTool<SelectTool>},
        {"vertices", Tool::tr("Edit Vertices"), Tool::tr("Vertices"), "O", Drawing, makeTool<VertexTool>},
        {"rectangle", Tool::tr("Draw Rectangle"), Tool::tr("Rectangle"), "R", Drawing, makeTool<RectangleTool>},
        {"polygon", Tool::tr("Draw Polygon"), Tool::tr("Polygon"), "P", Drawing,
         makeTool<OutlineTool, ShapeKind::Polygon>},
        {"triangle", Tool::tr("Draw Triangle"), Tool::tr("Triangle"), "T", Drawing,
         makeTool<OutlineTool, ShapeKind::Triangle>},
        {"circle", Tool::tr("Draw Circle"), Tool::tr("Circle"), "C", Drawing, makeTool<CircleTool>},
        {"brush", Tool::tr("Tile Brush"), Tool::tr("Brush"), "A", MoreDrawing, makeTool<BrushTool>},
        {"corridor", Tool::tr("Draw Corridor"), Tool::tr("Corridor"), "L", MoreDrawing, makeTool<CorridorTool>},
        {"stamp", Tool::tr("Stamp"), Tool::tr("Stamp"), "Q", MoreDrawing, makeTool<StampTool>},
        {"regular-polygon", Tool::tr("Draw Regular Polygon"), Tool::tr("Regular"), "N", MoreDrawing,
         makeTool<RegularPolygonTool>},
        {"fill-gap", Tool::tr("Fill Gap"), Tool::tr("Fill Gap"), "G", MoreDrawing, makeTool<FillGapTool>},
        {"wand", Tool::tr("Magic Wand"), Tool::tr("Wand"), "W", MoreDrawing, makeTool<WandTool>},
        {"cut", Tool::tr("Cut with a Line"), Tool::tr("Cut"), "K", MoreDrawing, makeTool<CutTool>},
        {"marker", Tool::tr("Place Marker"), Tool::tr("Marker"), "M", MoreDrawing, makeTool<MarkerTool>},
        {"terrain", Tool::tr("Mark Terrain"), Tool::tr("Terrain"), "Shift+T", MoreDrawing, makeTool<TerrainTool>},
        {"probe", Tool::tr("Test a Point with a Probe"), Tool::tr("Test a Point"), "I", Testing, makeTool<ProbeTool>},
        {"walk", Tool::tr("Walk"), Tool::tr("Walk"), "Shift+W", MoreTesting, makeTool<WalkTool>},
        {"route", Tool::tr("Place Route"), Tool::tr("Route"), "U", MoreTesting, makeTool<RouteTool>},
    };
}

} // namespace zonesmith
