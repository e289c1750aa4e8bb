#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/format/files.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace zonesmith::test {

/// Two branches of a real repository, set up with the lines in docs/teams.md.
class GitTest : public QObject {
    Q_OBJECT

    static constexpr const char* levelName = "levels/old town/yard.zones";

    /// Sees no configuration but the repository's own.
    [[nodiscard]] CliResult git(const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : environment.keys()) {
            if (name.startsWith("GIT_")) {
                environment.remove(name);
            }
        }
        environment.insert("HOME", argumentFor(cli_->path("")));
        environment.insert("XDG_CONFIG_HOME", argumentFor(cli_->path("")));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("GIT_ATTR_NOSYSTEM", "1");
        environment.insert("PATH", argumentFor(binDir()) + QDir::listSeparator() + environment.value("PATH"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(argumentFor(cli_->path("")));
        process.start("git", QProcess::splitCommand(command));
        return {process.waitForFinished() ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void commit(const QString& text) const {
        create_directories(cli_->path(levelName).parent_path());
        cli_->write(levelName, text.toStdString());
        QCOMPARE(git("add --all").status, 0);
        QCOMPARE(git("commit --message Edit").status, 0);
    }

    [[nodiscard]] CliResult mergeBranches(const QString& ours, const QString& theirs) const {
        static_cast<void>(git("checkout -b theirs"));
        commit(theirs);
        static_cast<void>(git("checkout -"));
        commit(ours);
        return git("merge --no-edit theirs");
    }

    [[nodiscard]] QString with(const char* from, const char* to) const { return QString(base_).replace(from, to); }
    [[nodiscard]] QString levelText() const { return QString::fromStdString(cli_->read(levelName)); }

    std::unique_ptr<CommandLine> cli_;
    QString base_;

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("git").isEmpty()) {
            QSKIP("Needs git");
        }
        base_ = QString::fromStdString(readFile(sourceDir() / "tests/data/level-v1.zones"));
        base_.replace("art/yard.png", "../../art/yard.png");
    }

    void init() {
        cli_ = std::make_unique<CommandLine>();
        for (const char* command : {"init", "config user.name Test", "config user.email test@example.invalid"}) {
            QCOMPARE(git(command).status, 0);
        }
        for (const QString& line : QString::fromStdString(readFile(sourceDir() / "docs/teams.md")).split('\n')) {
            if (line.startsWith("git config ")) {
                QCOMPARE(git(line.mid(4)).status, 0);
            } else if (line.startsWith("*.zones ")) {
                cli_->write(".gitattributes", line.toStdString() + '\n');
            }
        }
        QCOMPARE(git("add --all").status, 0);
        QCOMPARE(git("commit --message Start").status, 0);
    }

    void mergesEditsToOneLine() {
        commit(base_);
        const CliResult result =
            mergeBranches(with(R"("outdoor")", R"("outdoor", "cold")"), with(R"("outdoor")", R"("outdoor", "wet")"));
        QVERIFY2(result.status == 0, result.out + result.err);
        QCOMPARE(levelText(), with(R"("outdoor")", R"("outdoor", "cold", "wet")"));
    }

    void aConflictStopsGitAndFailsTheCheck() {
        commit(base_);
        const CliResult result = mergeBranches(with("\"Yard\"", "\"Court\""), with("\"Yard\"", "\"Garden\""));
        QCOMPARE(result.status, 1);
        const char* message = R"(Ours: renamed from "Yard" to "Court". Theirs: renamed from "Yard" to "Garden".)";
        QVERIFY2(result.out.contains(message), result.out);
        QVERIFY(git("status --porcelain").out.startsWith("UU"));
        QCOMPARE(git("diff --cached").status, 0);

        const CliResult checked = cli_->run({"check", levelName});
        QCOMPARE(checked.status, 1);
        QVERIFY2(checked.out.contains(message) && checked.out.contains("[merge-conflict]"), checked.out);
    }

    void bothAddTheFile() {
        QCOMPARE(mergeBranches(with("\"gate\",", "\"arch\","), base_).status, 0);
        QVERIFY(levelText().contains(R"("id": "arch")") && levelText().contains(R"("id": "gate")"));
        QCOMPARE(levelText().count(R"("id": "yard")"), 1);
    }

    void aSideThatCannotBeReadLeavesOursAlone() {
        commit(base_);
        const QString ours = with("\"Yard\"", "\"Court\"");
        const CliResult result = mergeBranches(ours, with("\"version\": 1", "\"version\": 2"));
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.contains("yard.zones (theirs): line 3, version: the file is from a newer"), result.err);
        QCOMPARE(levelText(), ours);
    }

    void withoutTheDriverTheMarkersAreNamed() {
        cli_->write(".gitattributes", "");
        commit(base_);
        QCOMPARE(mergeBranches(with("\"Yard\"", "\"Court\""), with("\"Yard\"", "\"Garden\"")).status, 1);
        const CliResult checked = cli_->run({"check", levelName});
        QCOMPARE(checked.status, 2);
        QVERIFY2(checked.err.contains("line 44: the file has git conflict markers"), checked.err);
    }

    void showsChangesInWords() {
        commit(base_);
        QVERIFY(git("show --ext-diff").out.contains(R"(Zone "gate": added as a triangle of 40 x 30 at (0, 0))"));
        cli_->write(levelName, with("[5, 5]", "[21, 5]").toStdString());
        const QByteArray words = "yard.zones: 1 change\n  Zone \"Café \"well\"\": moved by (16, 0)\n";
        QCOMPARE(git("diff").out, "levels/old town/" + words);

        QCOMPARE(git(R"(mv "levels/old town" levels/new)").status, 0);
        QCOMPARE(git("diff HEAD").out, "levels/new/" + words);
    }

    void diffsTwoFilesAsJson() {
        cli_->write("old.zones", base_.toStdString());
        cli_->write("new.zones", with("0.8", "0.5").toStdString());
        const CliResult result = cli_->run({"diff", "old.zones", "new.zones", "--json"});
        QCOMPARE(result.status, 0);
        const Value change = result.jsonLines().at(0);
        QVERIFY(change["id"] == "yard" && change["old"] == 0.8 && change["new"] == 0.5);
        QVERIFY(change["at"] == Value(Array{"properties", "volume"}));
        QCOMPARE(cli_->run({"diff", "old.zones"}).status, 2);
        QCOMPARE(cli_->run({"diff", "old.zones", "absent.zones"}).status, 2);
    }
};

ZONESMITH_SUITE(GitTest)

} // namespace zonesmith::test

#include "git_test.moc"
