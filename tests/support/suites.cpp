#include "suites.h"

#include <filesystem>
#include <iostream>
#include <map>

namespace zonesmith::test {
namespace {

auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(std::filesystem::path(file).stem().string(), std::move(make)).second;
}

int runSuites(int argc, char** argv) {
    // After a crash Qt Test attaches a debugger, which can hang for good.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, make] : suites()) {
            failures += QTest::qExec(make().get());
        }
        return failures == 0 ? 0 : 1;
    }
    const auto suite = suites().find(argv[1]);
    if (suite == suites().end()) {
        std::cerr << "No suite is named " << argv[1] << '\n';
        return 2;
    }
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

} // namespace zonesmith::test
