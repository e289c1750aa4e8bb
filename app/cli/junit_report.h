#pragma once

#include "checked_level.h"

#include <pugixml.hpp>

#include <map>

namespace zonesmith::cli {

/// JUnit XML, which CI services show as test results: a suite for each level, and a case for each problem.
class JunitReport {
public:
    explicit JunitReport(bool warningsFail) : warningsFail_(warningsFail) {}

    void add(const std::string& file, const CheckedLevel& checked);
    void addUnreadable(const std::string& file, std::string_view cause);
    /// Throws FileError.
    void save(const std::filesystem::path& file) const;

private:
    /// CI services fold cases of one name into one, so a name that repeats gets a number.
    pugi::xml_node addCase(pugi::xml_node suite, const std::string& file, std::string_view name);
    pugi::xml_node addSuite(const std::string& file, std::size_t tests, std::size_t failures, std::size_t errors);

    bool warningsFail_;
    std::map<std::pair<std::string, std::string>, std::size_t> caseCounts_; ///< By file and name.
    pugi::xml_document document_;
    pugi::xml_node suites_ = document_.append_child("testsuites");
};

} // namespace zonesmith::cli
