#include "commands.h"
#include "console.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/play/simulation.h"

#include <algorithm>
#include <iostream>

namespace zonesmith::cli {
namespace {

struct ReplayArguments {
    std::string level;
    std::string inputs;
    std::string route;
    bool positions = false;
    bool json = false;
};

play::Setup setupFor(const ReplayArguments& arguments) {
    const std::filesystem::path file = pathFromUtf8(arguments.level);
    Level level = readLevel(readTextFile(file), file);
    const std::vector<Route> routes = level.settings.rules.routes;
    const auto route = std::ranges::find_if(routes, [&](const Route& one) {
        return one.isPlayers && (arguments.route.empty() || one.id == arguments.route || one.name == arguments.route);
    });
    if (route == routes.end()) {
        throw FileError(file, "",
                        "has no route for the player" +
                            (arguments.route.empty() ? "" : " that is called \"" + arguments.route + '"'));
    }
    if (level.settings.project) {
        auto [game, number] = gameAround(std::move(level));
        return play::setupOf(std::move(game), number, *route);
    }
    const std::string name = nameOfLoneLevel(level, file);
    return play::setupOf(gameOfOneLevel(std::make_shared<const Level>(std::move(level)), name), 0, *route);
}

class Replay {
public:
    Replay(const ReplayArguments& arguments, const play::Setup& setup)
        : arguments_(&arguments), game_(setup.game), simulation_(setup) {}

    void run(const play::Inputs& inputs) {
        tellOfTick();
        for (const play::HeldInput& held : inputs) {
            for (std::uint32_t i = 0; i < held.ticks && simulation_.fate() == play::Fate::Playing; ++i) {
                simulation_.tick(held.input);
                tellOfTick();
            }
        }
        constexpr std::array fates{"end", "fell-out", "in-wall", "left"};
        tell(fates[static_cast<std::size_t>(simulation_.fate())], simulation_.way().frames.back().level, std::nullopt);
    }

private:
    void tellOfTick() {
        if (arguments_->positions) {
            tell("position", simulation_.way().frames.back().level, std::nullopt);
        }
        constexpr std::array kinds{"enter", "exit", "fire", "death", "goal"};
        for (const auto& [kind, level, item] : simulation_.happenings()) {
            tell(kinds[static_cast<std::size_t>(kind)], level, item);
        }
    }

    void tell(const std::string& event, std::size_t level, std::optional<ItemRef> item) {
        const std::uint64_t tick = simulation_.way().frames.size() - 1;
        // A door is left when the body is already in the next level.
        const auto& frames = simulation_.way().frames;
        const auto there =
            std::find_if(frames.rbegin(), frames.rend(), [&](const auto& one) { return one.level == level; });
        const Vec2 at = (there == frames.rend() ? frames.back() : *there).at;
        const Level& own = *game_.levels[level].level;
        if (!arguments_->json) {
            std::cout << "tick " << tick << ": " << event << (item ? ' ' + printable(titleOf(own, *item)) : "")
                      << " at (" << formatNumber(roundTo(0.001, at.x)) << ", " << formatNumber(roundTo(0.001, at.y))
                      << ')' << (game_.levels.size() > 1 ? " in " + printable(game_.nameOf(level)) : "") << '\n';
            return;
        }
        Object line;
        line.append("event", event);
        if (item) {
            line.append("zone", readItem(own, *item, [](const auto& one) { return one.id; }));
        }
        line.append("tick", tick);
        line.append("level", game_.nameOf(level));
        line.append("at", Array{at.x, at.y});
        line.append("flags", Array(simulation_.state().flags().begin(), simulation_.state().flags().end()));
        std::cout << toJson(line) << '\n';
    }

    const ReplayArguments* arguments_;
    Game game_;
    play::Simulation simulation_;
};

Status runReplay(const ReplayArguments& arguments) {
    const play::Setup setup = setupFor(arguments);
    const play::Inputs inputs =
        play::readInputs(readTextFile(pathFromUtf8(arguments.inputs)), pathFromUtf8(arguments.inputs));
    try {
        Replay(arguments, setup).run(inputs);
    } catch (const std::runtime_error& error) {
        throw FileError(pathFromUtf8(arguments.level), "", std::string("can't be played: ") + error.what());
    }
    return Status::Fine;
}

} // namespace

Runner defineReplay(CLI::App& command) {
    const auto arguments = std::make_shared<ReplayArguments>();
    command.description("Play a list of inputs from the start of a route, and say what happens");
    command.add_option("LEVEL", arguments->level, "A level file (*.zones)")->required()->type_name("");
    command.add_option("INPUTS", arguments->inputs, "JSON: the \"inputs\" of a finding or a route in check --json")
        ->required()
        ->type_name("");
    command.add_option("--route", arguments->route, "By its id or name; by default the player's first")
        ->type_name("ROUTE");
    command.add_flag("--positions", arguments->positions, "Also say where the body is after each tick");
    command.add_flag("--json", arguments->json, "Print one JSON object an event");
    return [arguments] { return runReplay(*arguments); };
}

} // namespace zonesmith::cli
