#include "zonesmith/exporting/results_csv.h"

#include "zonesmith/base/json.h"
#include "zonesmith/checks/checks.h"
#include "zonesmith/checks/problem_kinds.h"

#include <cmath>

namespace zonesmith {
namespace {

/// Always quoted, since a spreadsheet may split at semicolons or tabs too.
std::string textCell(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool isFormula =
        first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    std::string cell = isFormula ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

void appendCsvRow(std::string& table, std::initializer_list<std::string> cells) {
    for (const std::string& cell : cells) {
        table.append(cell).push_back(',');
    }
    table.pop_back();
    table += "\r\n";
}

constexpr std::string_view csvByteOrderMark = "\xEF\xBB\xBF";

} // namespace

std::string probeResultsCsv(const LevelIndex& index) {
    std::string table(csvByteOrderMark);
    appendCsvRow(table, {"id", "name", "x", "y", "zones", "zone_ids", "expectation"});
    index.level().probes.forEach([&](Slot slot, const Probe& probe) {
        std::string labels;
        std::string ids;
        for (const Hit& hit : index.hitsAt(probe.at)) {
            const Zone& zone = index.level().zones[hit.zone];
            labels.append(labels.empty() ? "" : " | ").append(zone.label());
            ids.append(ids.empty() ? "" : " | ").append(zone.id);
        }
        const std::optional<Problem> problem = checkProbe(index, slot);
        const char* outcome = "passed";
        if (problem) {
            outcome = problem->is(kinds::probeFailed) ? "failed" : "not checked";
        }
        appendCsvRow(table,
                     {textCell(probe.id), textCell(probe.name), formatNumber(probe.at.x), formatNumber(probe.at.y),
                      textCell(labels), textCell(ids), probe.hasExpectation() ? outcome : ""});
    });
    return table;
}

std::string zoneHitsCsv(const LevelIndex& index, std::span<const std::size_t> hits, std::size_t pointCount) {
    std::string table(csvByteOrderMark);
    appendCsvRow(table, {"id", "name", "type", "hits", "percent"});
    index.level().zones.forEach([&](Slot slot, const Zone& zone) {
        const std::size_t count = slot < hits.size() ? hits[slot] : 0;
        const double share = count == 0 ? 0 : static_cast<double>(count) / static_cast<double>(pointCount);
        const bool isCounted = index.isUsable(slot);
        appendCsvRow(table, {textCell(zone.id), textCell(zone.name), textCell(zone.type),
                             isCounted ? std::to_string(count) : "",
                             isCounted ? formatNumber(std::round(share * 1e6) / 1e4) : ""});
    });
    return table;
}

} // namespace zonesmith
