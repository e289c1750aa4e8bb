#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/checks/problem_kinds.h"

#include <filesystem>
#include <set>

namespace zonesmith::test {

class ProblemKindsTest : public QObject {
    Q_OBJECT

    static std::string manualPageOfChecks() {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceDir() / "docs")) {
            if (entry.path().filename() == "checks.md") {
                return readTextFile(entry.path());
            }
        }
        return {};
    }

private Q_SLOTS:
    void eachHasItsOwnCodeAndTitle() {
        std::set<std::string_view> codes{""};
        std::set<std::string_view> titles{""};
        for (const ProblemKind& kind : allKinds()) {
            QVERIFY2(codes.insert(kind.code).second, std::string(kind.title).c_str());
            QVERIFY2(titles.insert(kind.title).second, std::string(kind.code).c_str());
        }
        QVERIFY(codes.contains(kinds::concave.code) && codes.contains(kinds::notChecked.code));
    }

    void theManualNamesEach() {
        const std::string page = manualPageOfChecks();
        QStringList missing;
        for (const ProblemKind& kind : allKinds()) {
            if (const std::string code(kind.code); page.find('`' + code + '`') == std::string::npos) {
                missing << QString::fromStdString(code);
            }
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join(' ')));
    }

    /// The build reads this from the text of the checks' files.
    void editsKnowWhatEachSubjectNames() {
        for (const ProblemKind& kind : allKinds()) {
            QVERIFY2(dismissalSubjectOf(kind.code) == kind.subject, std::string(kind.code).c_str());
        }
        QVERIFY(dismissalSubjectOf("from-a-later-version") == DismissalSubject::Other);
    }
};

ZONESMITH_SUITE(ProblemKindsTest)

} // namespace zonesmith::test

#include "problem_kinds_test.moc"
