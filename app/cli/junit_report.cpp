#include "junit_report.h"

#include "console.h"
#include "zonesmith/format/files.h"

#include <sstream>

namespace zonesmith::cli {
namespace {

void setText(pugi::xml_node node, const char* name, std::string_view text) {
    node.append_attribute(name) = printable(text).c_str();
}

pugi::xml_node addCase(pugi::xml_node suite, const std::string& file, std::string_view name) {
    const pugi::xml_node test = suite.append_child("testcase");
    setText(test, "classname", file);
    setText(test, "name", name);
    setText(test, "file", file);
    return test;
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
        pugi::xml_node test = addCase(suite, file, problem.code + ": " + problem.message);
        if (const std::optional<std::size_t> line = checked.lineOf(problem)) {
            test.append_attribute("line") = *line;
        }
        const bool fails = warningsFail_ || problem.severity == Severity::Error;
        const pugi::xml_node outcome = test.append_child(fails ? "failure" : "system-out");
        if (fails) {
            setText(outcome, "type", problem.code);
            setText(outcome, "message", problem.message);
        }
        outcome.text() = checked.textOf(problem).c_str();
    }
}

void JunitReport::addUnreadable(const std::string& file, std::string_view cause) {
    setText(addCase(addSuite(file, 1, 0, 1), file, "can be read").append_child("error"), "message", cause);
}

void JunitReport::save(const std::filesystem::path& file) const {
    std::ostringstream text;
    document_.save(text, "  ");
    writeFileAtomically(file, text.view());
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
