#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace zonesmith::test {

/// Two branches of a real repository, set up by `setup-git`.
class GitTest : public QObject {
    Q_OBJECT

    static constexpr const char* levelName = "levels/old town/yard.zones";

    /// Sees no configuration but the repository's own.
    [[nodiscard]] CliResult run(const QString& program, const QStringList& arguments) const {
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
        process.start(program, arguments);
        return {process.waitForFinished() ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    [[nodiscard]] CliResult git(const QString& command) const { return run("git", QProcess::splitCommand(command)); }

    [[nodiscard]] CliResult setUp(const QString& folder) const {
        return run(argumentFor(binDir() / "zonesmith-cli"), {"setup-git", folder});
    }

    /// The two settings that version 0.1 asked for.
    void setUpAsAtFirst() const {
        QCOMPARE(git("config --unset merge.zonesmith.recursive").status, 0);
        QCOMPARE(git(R"(config diff.zonesmith.command "zonesmith-cli diff")").status, 0);
        QCOMPARE(git(R"(config merge.zonesmith.driver "zonesmith-cli merge %O %A %B %P")").status, 0);
    }

    void commit(const QString& text, const char* name = levelName) const {
        create_directories(cli_->path(name).parent_path());
        cli_->write(name, text.toStdString());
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
        QCOMPARE(setUp(".").status, 0);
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

    void aCrissCrossMergeStillConflicts_data() {
        QTest::addColumn<bool>("isOldClone");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        for (const bool isOldClone : {false, true}) {
            const auto row = [&](const char* name, const char* from, const char* ours, const char* theirs) {
                QTest::addRow("%s, %s", name, isOldClone ? "old settings" : "setup-git")
                    << isOldClone << QString(from) << QString(ours) << QString(theirs);
            };
            row("name", R"("Yard")", R"("Court")", R"("Garden")");
            row("id", R"("gate")", R"("arch")", R"("port")");
            row("layer", R"("Audio")", R"("Music")", R"("Sound")");
            row("setting", "yard.png", "day.png", "night.png");
        }
    }

    /// Each side merges the other and keeps its own value, so the next merge has two bases that conflict.
    void aCrissCrossMergeStillConflicts() {
        QFETCH(bool, isOldClone);
        QFETCH(QString, from);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        if (isOldClone) {
            setUpAsAtFirst();
        }
        commit(base_);
        QCOMPARE(mergeBranches(QString(base_).replace(from, ours), QString(base_).replace(from, theirs)).status, 1);
        QCOMPARE(git("tag first").status, 0);
        commit(QString(base_).replace(from, ours).replace("0.8", "0.5"));
        QCOMPARE(git("checkout theirs").status, 0);
        QCOMPARE(git("merge --no-edit first").status, 1);
        commit(QString(base_).replace(from, theirs).replace("[5, 5]", "[6, 5]"));
        QCOMPARE(git("checkout -").status, 0);
        QCOMPARE(git("merge-base --all HEAD theirs").out.count('\n'), 2);

        QCOMPARE(git("merge --no-edit theirs").status, 1);
        const QString text = levelText();
        QVERIFY2(text.contains(ours) && text.contains(theirs) && text.contains("0.5") && text.contains("[6, 5]"),
                 qPrintable(text));
        QCOMPARE(cli_->run({"check", levelName}).out.count("[merge-conflict]"), 1);
    }

    void aLevelMayStartWithADash_data() {
        QTest::addColumn<bool>("isOldClone");
        QTest::newRow("setup-git") << false;
        QTest::newRow("old settings") << true;
    }

    void aLevelMayStartWithADash() {
        QFETCH(bool, isOldClone);
        if (isOldClone) {
            setUpAsAtFirst();
        }
        commit(base_, "-old.zones");
        QCOMPARE(git("checkout -b theirs").status, 0);
        commit(with("0.8", "0.5"), "-old.zones");
        QCOMPARE(git("checkout -").status, 0);
        QCOMPARE(git("diff HEAD theirs").out,
                 "-old.zones: 1 change\n  Zone \"Yard\": property \"volume\" changed from 0.8 to 0.5\n");
        commit(with("wind", "rain"), "-old.zones");
        QCOMPARE(git("merge --no-edit theirs").status, 0);
        QCOMPARE(QString::fromStdString(cli_->read("-old.zones")), with("wind", "rain").replace("0.8", "0.5"));
    }

    void settingUpKeepsOtherLinesAndCanBeRepeated() {
        cli_->write(".gitattributes", "*.png binary\r\n*.zones text");
        const char* odd = "art/a&b; $(echo) 'c' %PATH%";
        create_directories(cli_->path(odd));
        const std::string config = cli_->read(".git/config");
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(setUp(odd).status, 0);
            QCOMPARE(cli_->read(".gitattributes"),
                     "*.png binary\r\n*.zones text\r\n*.zones diff=zonesmith merge=zonesmith\r\n");
            QCOMPARE(cli_->read(".git/config"), config);
        }
        QVERIFY(is_empty(cli_->path(odd)));
    }

    void setsUpALinkedWorkTree() {
        setUpAsAtFirst();
        QCOMPARE(git("worktree add second").status, 0);
        remove(cli_->path("second/.gitattributes"));
        QCOMPARE(setUp("second").status, 0);
        QCOMPARE(git("-C second check-attr merge a.zones").out, "a.zones: merge: zonesmith\n");
        QCOMPARE(git("-C second config merge.zonesmith.recursive").out, "binary\n");
        QCOMPARE(git("config merge.zonesmith.driver").out, "zonesmith-cli merge -- %O %A %B %P\n");
    }

    void settingUpNeedsAFolder() {
        const CliResult result = setUp("absent");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains("absent: is not a folder"), result.err);
    }

    void theManualListsWhatIsSetUp() {
        const QString manual = QString::fromStdString(readFile(sourceDir() / "docs/guide/teams.md"));
        const QStringList settings = QString(git("config --get-regexp zonesmith").out).trimmed().split('\n');
        QCOMPARE(settings.size(), 3);
        for (const QString& setting : settings) {
            QVERIFY2(
                manual.contains("git config " + setting.section(' ', 0, 0) + " \"" + setting.section(' ', 1) + '"'),
                qPrintable(setting));
        }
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
