#include "new_zones.h"
#include "plain_scene.h"
#include "stage.h"
#include "tables.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QUndoStack>

#include <numbers>

// Each step is input and the frame that shows it, timed on the window's thread.

namespace zonesmith::bench {
namespace {

constexpr std::size_t openWorld = 100'000;
constexpr double toFit = 0;

template <std::size_t Count> Stage& stageOf() {
    static auto* stage = new Stage(uniformLevel(Count));
    return *stage;
}

/// One split zone with a ragged outline of 10,000 vertices.
Stage& coastStage() {
    static Stage* stage = [] {
        constexpr int vertices = 10'000;
        Ring coast;
        for (int vertex = 0; vertex < vertices; ++vertex) {
            const double angle = 2 * std::numbers::pi * vertex / vertices;
            const double reach = 20'000 + 2000 * std::sin(17 * angle) + 30 * std::sin(1.7 * vertex);
            coast.push_back(Vec2{std::cos(angle), std::sin(angle)} * reach);
        }
        Level level;
        level.zones.append({.id = "coast", .name = "Coast", .shape = Shape::polygon(coast, {}, true)});
        return new Stage(std::move(level));
    }();
    return *stage;
}

/// `input` takes the number of the step.
void timeSteps(benchmark::State& state, const std::function<void(int)>& input) {
    int step = 0;
    for ([[maybe_unused]] const auto turn : state) {
        input(step++);
        frame();
    }
    state.SetItemsProcessed(state.iterations());
}

/// Round a circle, 10 pixels a step.
void timeDrag(benchmark::State& state, Stage& stage, QPointF from, Qt::MouseButton button = Qt::LeftButton) {
    const auto at = [from](int step) { return from + 60 * QPointF(std::sin(step / 6.0), 1 - std::cos(step / 6.0)); };
    stage.press(from, button);
    stage.move(at(1));
    frame();
    timeSteps(state, [&](int step) { stage.move(at(step + 2)); });
    const int stepsBefore = stage.document().undoStack().index();
    stage.release();
    if (button == Qt::LeftButton && stage.document().undoStack().index() == stepsBefore) {
        throw std::runtime_error("A drag moved nothing.");
    }
    stage.settle();
}

Slot zoneInTheMiddle(Stage& stage) {
    return stage.document().index().zonesNear(Box::around(stage.canvas().camera().center, 100)).at(0);
}

QPointF placeOf(Stage& stage, Slot zone) {
    return stage.canvas().camera().toScreen(stage.document().index().bounds(zone).center());
}

void plainFrame(benchmark::State& state) {
    startApplication();
    static auto* scene = new PlainScene(uniformLevel(openWorld));
    timeSteps(state, [](int) { scene->viewport()->update(); });
}

void pan(benchmark::State& state, double zoom) {
    Stage& stage = stageOf<openWorld>();
    stage.reset(zoom);
    timeDrag(state, stage, stage.middle(), Qt::MiddleButton);
}

/// Four notches in, and four out.
void wheel(benchmark::State& state, double zoom) {
    Stage& stage = stageOf<openWorld>();
    stage.reset(zoom);
    timeSteps(state, [&](int step) { stage.turnWheel(step % 8 < 4 ? 1 : -1); });
    stage.settle();
}

void dragOne(benchmark::State& state, double zoom) {
    Stage& stage = stageOf<openWorld>();
    stage.reset(zoom);
    timeDrag(state, stage, placeOf(stage, zoneInTheMiddle(stage)));
}

void dragAll(benchmark::State& state, double zoom) {
    Stage& stage = stageOf<openWorld>();
    stage.reset(zoom);
    stage.run("selectAll");
    stage.settle();
    timeDrag(state, stage, placeOf(stage, zoneInTheMiddle(stage)));
}

/// A jump from far away, after which no layer has anything to reuse. The frame far away is not timed.
void redraw(benchmark::State& state, double zoom) {
    Stage& stage = stageOf<openWorld>();
    stage.reset(zoom);
    const Camera home = stage.canvas().camera();
    timeSteps(state, [&](int) {
        state.PauseTiming();
        stage.canvas().lookAt({-1e8, -1e8}, home.zoom);
        frame();
        state.ResumeTiming();
        stage.canvas().lookAt(home.center, home.zoom);
    });
}

void dragVertex(benchmark::State& state, double zoom) {
    Stage& stage = coastStage();
    stage.reset(zoom);
    const Vec2 vertex = stage.document().level().zones[0].shape.vertex(0);
    if (zoom != toFit) {
        stage.canvas().lookAt(vertex, zoom);
    }
    stage.editor().workspace.takeTool("vertices");
    stage.document().select({.zones = {0}});
    stage.settle();
    timeDrag(state, stage, stage.canvas().camera().toScreen(vertex));
}

void nudge(Stage& stage) {
    QKeyEvent key(QEvent::KeyPress, Qt::Key_Right, {});
    QCoreApplication::sendEvent(&stage.canvas(), &key);
}

void drawCircle(Stage& stage) { addZone(stage.document(), Shape::circle(stage.canvas().camera().center, 20)); }

/// An edit of one zone and its undo, each with all its checks and its frame.
template <std::size_t Count> void editOne(benchmark::State& state, void (*edit)(Stage&)) {
    Stage& stage = stageOf<Count>();
    stage.reset(1);
    const Slot zone = zoneInTheMiddle(stage);
    const auto editAndUndo = [&](int) {
        stage.document().select({.zones = {zone}});
        edit(stage);
        stage.document().finishChecks();
        frame();
        stage.run("undo");
        stage.document().finishChecks();
    };
    // The first edit that needs the index of names builds it, and is not timed.
    editAndUndo(0);
    stage.settle();
    timeSteps(state, editAndUndo);
}

/// Times `action` alone, each time from what `prepare` makes of the level as it was opened.
void timeOnAll(benchmark::State& state, void (*prepare)(Stage&), void (*action)(Stage&)) {
    Stage& stage = stageOf<openWorld>();
    timeSteps(state, [&](int) {
        state.PauseTiming();
        stage.reset();
        prepare(stage);
        stage.settle();
        state.ResumeTiming();
        action(stage);
    });
    stage.settle();
}

void selectAll(Stage& stage) { stage.run("selectAll"); }

void moveAll(Stage& stage) {
    selectAll(stage);
    nudge(stage);
}

void defineFrames() {
    const std::string table = "Times as fast as the plain scene";
    const std::string times = "Time of a frame";
    struct Row {
        std::string name;
        std::string title;
        void (*run)(benchmark::State&, double);
        int steps;
    };
    for (const Row& row : {Row{"pan", "panning", pan, 38},
                           {"zoom", "zooming", wheel, 16},
                           {"drag-one", "dragging a zone", dragOne, 19},
                           {"drag-all", "dragging every zone", dragAll, 4},
                           {"redraw", "a full redraw", redraw, 2},
                           {"vertex", "dragging a vertex of 10,000", dragVertex, 19}}) {
        for (const auto& [view, zoom] : {std::pair("fit", toFit), {"10%", 0.1}, {"100%", 1.0}}) {
            const std::string name = row.name + '/' + view;
            measure(name, std::bind(row.run, std::placeholders::_1, zoom))->Iterations(row.steps);
            showRatio({table, row.title, view}, "plain", name);
            showMilliseconds({times, row.title, view}, name);
        }
    }
    measure("plain", plainFrame)->Iterations(1);
    showMilliseconds({times, "the plain scene", "fit"}, "plain");
}

void defineEdits() {
    const std::string one = "One edit, with its checks and undo";
    const auto addOnOne = [&](const std::string& row, void (*edit)(Stage&)) {
        const std::string small = "edit/" + row + "/1000";
        const std::string large = "edit/" + row + "/100000";
        measure(small, [=](benchmark::State& state) { editOne<1000>(state, edit); })
            ->Iterations(10)
            ->MeasureProcessCPUTime();
        measure(large, [=](benchmark::State& state) { editOne<openWorld>(state, edit); })
            ->Iterations(10)
            ->MeasureProcessCPUTime();
        showMilliseconds({one, row, "1,000 zones"}, small);
        showMilliseconds({one, row, "100,000 zones"}, large);
        showRatio({one, row, "Ratio"}, large, small);
    };
    addOnOne("nudge", nudge);
    addOnOne("draw", drawCircle);
    addOnOne("duplicate", [](Stage& stage) { stage.run("duplicate"); });
    addOnOne("delete", [](Stage& stage) { stage.run("delete"); });

    const auto addOnAll = [](const std::string& row, void (*prepare)(Stage&), void (*action)(Stage&)) {
        const std::string name = "all/" + row;
        measure(name, [=](benchmark::State& state) { timeOnAll(state, prepare, action); })->Iterations(1);
        showMilliseconds({"Every zone", row, "Time"}, name);
        showRatio({"Every zone", row, "Frames of the plain scene"}, name, "plain");
    };
    addOnAll("select", [](Stage&) {}, selectAll);
    addOnAll("move", selectAll, nudge);
    addOnAll("undo", moveAll, [](Stage& stage) { stage.run("undo"); });
}

[[maybe_unused]] const bool framesAdded = addSuite(defineFrames);
[[maybe_unused]] const bool editsAdded = addSuite(defineEdits);

} // namespace
} // namespace zonesmith::bench
