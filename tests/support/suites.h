#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace zonesmith::test {

/// Registers a Qt Test class under the name of its file. Use ZONESMITH_SUITE.
bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite that the first argument names, with Qt Test's own arguments after it, or all suites.
/// Returns 1 if a test failed. Otherwise, and without such arguments, returns 77 if any test skipped.
int runSuites(int argc, char** argv);

} // namespace zonesmith::test

/// Many suites share one program, which keeps the build short.
#define ZONESMITH_SUITE(Suite) \
    [[maybe_unused]] const bool registered##Suite = \
        zonesmith::test::addSuite(__FILE__, [] { return std::make_unique<Suite>(); });
