#include "layer_stack.h"

#include "backdrop_layer.h"
#include "blend_layer.h"
#include "door_layer.h"
#include "explanation_layer.h"
#include "grid_layer.h"
#include "heat_layer.h"
#include "label_layer.h"
#include "map_backdrop_layer.h"
#include "probe_layer.h"
#include "problem_layer.h"
#include "reach_layer.h"
#include "reference_layer.h"
#include "route_layer.h"
#include "sample_layer.h"
#include "terrain_layer.h"
#include "unentered_layer.h"
#include "walk_layer.h"
#include "welcome_layer.h"
#include "zone_layer.h"

namespace zonesmith {

std::vector<CanvasLayer*> makeLayers(Document& document, const Preferences& preferences) {
    auto* heat = new HeatLayer(document);
    return {
        new BackdropLayer(document, preferences),
        new MapBackdropLayer(document, preferences),
        new TerrainLayer(document, preferences),
        new GridLayer(document, preferences),
        new WelcomeLayer(document),
        heat,
        new ReachLayer(document, preferences),
        new ZoneLayer(document),
        new BlendLayer(document),
        new UnenteredLayer(document),
        new ReferenceLayer(document),
        new SampleLayer(document),
        new WalkLayer(document),
        new ProblemLayer(document),
        new LabelLayer(document, preferences),
        new RouteLayer(document),
        new ExplanationLayer(document),
        new ProbeLayer(document),
        new DoorLayer(document),
        new WalkBodyLayer(document),
        new ReachLegendLayer(document, preferences),
        new HeatLegendLayer(document, *heat),
    };
}

} // namespace zonesmith
