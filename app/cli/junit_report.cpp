#include "junit_report.h"

#include "console.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/text.h"
#include "zonesmith/checks/problem_kinds.h"

#include <cstring>
#include <sstream>

namespace zonesmith::cli {
namespace {

/// XML holds only UTF-8, which a file's name need not be, and has no way at all to write U+FFFE or U+FFFF.
std::string fitForXml(std::string_view text) {
    // The space keeps the start from being read as a byte order mark.
    std::string fit = decodeText(' ' + printable(text)).substr(1);
    for (const auto& [bytes, escape] : {std::pair("\xEF\xBF\xBE", "\\ufffe"), std::pair("\xEF\xBF\xBF", "\\uffff")}) {
        for (std::size_t at = fit.find(bytes); at != std::string::npos; at = fit.find(bytes, at)) {
            fit.replace(at, std::strlen(bytes), escape);
        }
    }
    return fit;
}

void setText(pugi::xml_node node, const char* name, std::string_view text) {
    node.append_attribute(name) = fitForXml(text).c_str();
}

} // namespace

void JunitReport::add(const std::string& file, const CheckedLevel& checked) {
    const std::vector<Problem>& problems = checked.problems();
    const pugi::xml_node suite = addSuite(file, std::max<std::size_t>(problems.size(), 1),
                                          warningsFail_ ? problems.size() : checked.count(Severity::Error), 0);
    if (problems.empty()) {
        addCase(suite, file, "no problems");
    }
    for (const Problem& problem : problems) {
        pugi::xml_node test = addCase(suite, file, problem.code() + ": " + problem.message);
        if (const std::optional<std::size_t> line = checked.lineOf(problem)) {
            test.append_attribute("line") = *line;
        }
        const bool fails = warningsFail_ || problem.severity == Severity::Error;
        if (!fails && problem.is(kinds::notChecked)) {
            setText(test.append_child("skipped"), "message", problem.message);
        }
        const pugi::xml_node outcome = test.append_child(fails ? "failure" : "system-out");
        if (fails) {
            setText(outcome, "type", problem.code());
            setText(outcome, "message", problem.message);
        }
        outcome.text() = fitForXml(checked.textOf(problem)).c_str();
    }
}

void JunitReport::addUnreadable(const std::string& file, std::string_view cause) {
    const pugi::xml_node error = addCase(addSuite(file, 1, 0, 1), file, "can be read").append_child("error");
    setText(error, "type", "unreadable");
    setText(error, "message", cause);
    error.text() = fitForXml(cause).c_str();
}

void JunitReport::save(const std::filesystem::path& file) const {
    std::ostringstream text;
    document_.save(text, "  ");
    writeFileAtomically(file, text.view());
}

pugi::xml_node JunitReport::addCase(pugi::xml_node suite, const std::string& file, std::string_view name) {
    std::string distinct = fitForXml(name);
    if (const std::size_t count = ++caseCounts_[{fitForXml(file), distinct}]; count > 1) {
        distinct += " (" + std::to_string(count) + ')';
    }
    const pugi::xml_node test = suite.append_child("testcase");
    setText(test, "classname", file);
    setText(test, "name", distinct);
    setText(test, "file", file);
    return test;
}

pugi::xml_node JunitReport::addSuite(const std::string& file, std::size_t tests, std::size_t failures,
                                     std::size_t errors) {
    pugi::xml_node suite = suites_.append_child("testsuite");
    setText(suite, "name", file);
    suite.append_attribute("tests") = tests;
    suite.append_attribute("failures") = failures;
    suite.append_attribute("errors") = errors;
    return suite;
}

} // namespace zonesmith::cli
