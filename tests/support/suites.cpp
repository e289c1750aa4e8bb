#include "suites.h"

#include <QFile>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>

namespace zonesmith::test {
namespace {

/// CTest is told the same in tests/CMakeLists.txt.
constexpr int skippedStatus = 77;

auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

/// Qt Test's own status counts only failures, so the skips are read from a second log.
int statusOfWholeSuite(QObject& suite, const char* program) {
    const QTemporaryDir folder;
    QFile log(folder.filePath("log.xml"));
    if (QTest::qExec(&suite, {program, "-o", "-,txt", "-o", log.fileName() + ",xml"}) != 0 ||
        !log.open(QIODevice::ReadOnly)) {
        return 1;
    }
    return log.readAll().contains(R"(type="skip")") ? skippedStatus : 0;
}

} // namespace

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(std::filesystem::path(file).stem().string(), std::move(make)).second;
}

int runSuites(int argc, char** argv) {
    // After a crash Qt Test attaches a debugger, which can hang for good.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
#ifdef Q_OS_WIN
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Or without a console, the results go to the debugger.
#endif
    if (argc < 2) {
        int status = 0;
        for (const auto& [name, make] : suites()) {
            const int next = statusOfWholeSuite(*make(), argv[0]);
            status = status == 1 || next == 0 ? status : next;
        }
        return status;
    }
    const auto suite = suites().find(argv[1]);
    if (suite == suites().end()) {
        std::cerr << "No suite is named " << argv[1] << '\n';
        return 2;
    }
    const std::unique_ptr<QObject> made = suite->second();
    return argc == 2 ? statusOfWholeSuite(*made, argv[1]) : std::min(QTest::qExec(made.get(), argc - 1, argv + 1), 1);
}

} // namespace zonesmith::test
