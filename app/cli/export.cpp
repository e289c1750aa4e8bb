#include "commands.h"
#include "console.h"

#include "zonesmith/format/export.h"
#include "zonesmith/format/files.h"
#include "zonesmith/format/json.h"
#include "zonesmith/format/level_file.h"
#include "zonesmith/format/types_file.h"
#include "zonesmith/import/tiled_export.h"

#include <cstdlib>
#include <iostream>
#include <sstream>

namespace zonesmith::cli {
namespace {

struct ExportArguments {
    std::string level;
    std::string output;
    bool yUp = false;
    bool json = false;
    bool convexParts = false;
    std::string pixelsPerUnit = "1"; ///< As text: CLI11 reads through long double, which rounds twice.
    int maxVertices = defaultMaxVertices;
};

ExportOptions optionsFrom(const ExportArguments& arguments) {
    char* end = nullptr;
    const double pixelsPerUnit = std::strtod(arguments.pixelsPerUnit.c_str(), &end);
    if (*end != '\0' || !std::isfinite(pixelsPerUnit) || pixelsPerUnit <= 0) {
        throw std::invalid_argument("--pixels-per-unit: " + arguments.pixelsPerUnit + " is not a number above zero");
    }
    if (arguments.maxVertices < 3) {
        throw std::invalid_argument("--max-vertices: a part needs at least 3 vertices");
    }
    return {arguments.yUp, pixelsPerUnit, static_cast<std::size_t>(arguments.maxVertices)};
}

void printExported(const ExportArguments& arguments, std::size_t zones) {
    if (arguments.json) {
        std::cout << "{\"file\": " << toJson(arguments.output) << ", \"zones\": " << zones << "}\n";
    } else {
        std::cout << "Exported " << counted(zones, "zone") << " to " << printable(arguments.output) << '\n';
    }
}

Status runExport(const ExportArguments& arguments) {
    const ExportOptions options = optionsFrom(arguments);
    const std::filesystem::path input = pathFromUtf8(arguments.level);
    const std::filesystem::path output = pathFromUtf8(arguments.output);
    const bool toTiled = hasTiledSuffix(output);
    if (toTiled && options != ExportOptions{}) {
        throw std::invalid_argument("--y-up, --pixels-per-unit and --max-vertices do not apply to a Tiled map");
    }
    if (!toTiled && arguments.convexParts) {
        throw std::invalid_argument("--convex-parts is for a .tmx or .tmj file; a game file always has parts");
    }
    if (std::error_code absent; std::filesystem::equivalent(input, output, absent)) {
        throw FileError(output, "", "this is the level itself; export to another file");
    }
    const Level level = loadLevel(input);
    if (const std::string warning = sharedTypesWarning(level.settings); !warning.empty()) {
        report(arguments.level + ": warning: " + warning);
    }
    try {
        if (arguments.output == "-") {
            std::cout << formatGameFile(level, options);
        } else if (toTiled) {
            exportTiledMap(level, output, arguments.convexParts);
            printExported(arguments, level.zones.size());
        } else {
            exportGameFile(level, options, output);
            printExported(arguments, level.zones.size());
        }
    } catch (const ExportRefused& refusal) {
        std::istringstream lines(refusal.what());
        for (std::string line; std::getline(lines, line);) {
            report(arguments.level + ": " + line);
        }
        return Status::LevelHasErrors;
    }
    return Status::Fine;
}

} // namespace

Runner defineExport(CLI::App& command) {
    const auto arguments = std::make_shared<ExportArguments>();
    command.description("Write the JSON file that a game loads, or a Tiled map");
    command.add_option("LEVEL", arguments->level, "A level file (*.zones)")->required()->type_name("");
    command
        .add_option("-o,--output", arguments->output, "The game file, .tmx or .tmj to write, or - for standard output")
        ->required()
        ->type_name("OUT");
    command.add_flag("--y-up", arguments->yUp, "Negate y, for an engine whose y axis points up");
    command.add_option("--pixels-per-unit", arguments->pixelsPerUnit, "Divide every coordinate by this")
        ->type_name("N")
        ->capture_default_str();
    command.add_option("--max-vertices", arguments->maxVertices, "The most vertices in one convex part")
        ->type_name("N")
        ->capture_default_str();
    command.add_flag("--convex-parts", arguments->convexParts, "In a Tiled map, write polygons as their convex parts");
    command.add_flag("--json", arguments->json, "Report what was written as a JSON object");
    return [arguments] { return runExport(*arguments); };
}

} // namespace zonesmith::cli
