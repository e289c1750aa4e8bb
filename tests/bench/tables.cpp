#include "tables.h"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <vector>

namespace zonesmith::bench {
namespace {

struct Entry {
    Cell cell;
    std::function<std::string()> text;
};

struct Results {
    std::vector<void (*)()> suites;
    std::vector<Entry> entries;
    std::map<std::string, double> itemsPerSecond;
};

Results& results() {
    static Results all;
    return all;
}

/// The best repetition is the one least disturbed by other programs.
class BestRates : public benchmark::ConsoleReporter {
public:
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            const auto rate = run.counters.find("items_per_second");
            if (run.run_type == Run::RT_Iteration && rate != run.counters.end()) {
                double& best = results().itemsPerSecond[run.run_name.function_name];
                best = std::max(best, rate->second.value);
            }
        }
    }
};

std::string shownQuotient(double dividend, double divisor, const char* unit) {
    if (dividend == 0 || divisor == 0) {
        return "";
    }
    std::ostringstream text;
    text << std::fixed << std::setprecision(dividend < 100 * divisor ? 1 : 0) << dividend / divisor << unit;
    return text.str();
}

std::size_t placeAmong(std::vector<std::string>& names, const std::string& name) {
    const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (place == names.size()) {
        names.push_back(name);
    }
    return place;
}

void printTable(const std::string& title) {
    std::vector<std::string> rows{""};
    std::vector<std::string> columns{title};
    std::map<std::pair<std::size_t, std::size_t>, std::string> texts;
    for (const auto& [cell, text] : results().entries) {
        if (cell.table == title && !text().empty()) {
            const std::size_t row = placeAmong(rows, cell.row);
            const std::size_t column = placeAmong(columns, cell.column);
            texts[{row, column}] = text();
            texts[{row, 0}] = cell.row;
            texts[{0, column}] = cell.column;
        }
    }
    if (texts.empty()) {
        return;
    }
    texts[{0, 0}] = title;
    std::vector<std::size_t> widths(columns.size());
    for (const auto& [place, text] : texts) {
        widths[place.second] = std::max(widths[place.second], text.size());
    }
    std::cout << '\n';
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            std::cout << "| " << (column == 0 ? std::left : std::right) << std::setw(static_cast<int>(widths[column]))
                      << texts[{row, column}] << ' ';
        }
        std::cout << "|\n";
        if (row == 0) {
            for (const std::size_t width : widths) {
                std::cout << '|' << std::string(width + 2, '-');
            }
            std::cout << "|\n";
        }
    }
}

} // namespace

benchmark::internal::Benchmark* measure(const std::string& name, const std::function<void(benchmark::State&)>& run) {
    return benchmark::RegisterBenchmark(name.c_str(), run);
}

void showRatio(const Cell& cell, const std::string& dividend, const std::string& divisor) {
    auto& rates = results().itemsPerSecond;
    results().entries.push_back({cell, [=, &rates] { return shownQuotient(rates[divisor], rates[dividend], "x"); }});
}

void showNanoseconds(const Cell& cell, const std::string& name) {
    results().entries.push_back({cell, [=] { return shownQuotient(1e9, results().itemsPerSecond[name], " ns"); }});
}

void showMilliseconds(const Cell& cell, const std::string& name) {
    results().entries.push_back({cell, [=] { return shownQuotient(1e3, results().itemsPerSecond[name], " ms"); }});
}

void showText(const Cell& cell, const std::string& text) {
    results().entries.push_back({cell, [=] { return text; }});
}

bool addSuite(void (*define)()) noexcept {
    results().suites.push_back(define);
    return true;
}

void runSuites() {
    for (const auto define : results().suites) {
        define();
    }
    BestRates reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    std::vector<std::string> titles;
    for (const Entry& entry : results().entries) {
        placeAmong(titles, entry.cell.table);
    }
    std::ranges::for_each(titles, printTable);
}

} // namespace zonesmith::bench
