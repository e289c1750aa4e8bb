#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"

#include <QRegularExpression>

namespace zonesmith::test {

class ManPageTest : public QObject {
    Q_OBJECT

    /// Each one's first group, sorted, and once only.
    static QStringList matches(const QString& pattern, const QString& text) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found << match.captured(1);
        }
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static QStringList flagsIn(const QString& text) { return matches(R"((?<![\w-])(--?[a-z][a-z0-9-]*))", text); }
    static QStringList flagsOfHelp(const QString& help) {
        return flagsIn(matches(R"(^ +(-\S+(?: +-\S+)*))", help).join(' '));
    }
    static QStringList flagsOfPage(const QString& part) { return flagsIn(matches(R"(^\.TP\n(.*))", part).join(' ')); }

    /// From a heading to the next.
    QString part(const QString& heading) const { return page_.section(heading, 1).section("\n.S", 0, 0); }

    QString page_ = QString::fromStdString(readFile(sourceDir() / "docs/man/zonesmith-cli.1")).replace("\\-", "-");
    CommandLine cli_;

private Q_SLOTS:
    void namesEveryCommandAndFlagAndNoOther() {
        const QString help = cli_.run({"--help"}).out;
        QCOMPARE(flagsOfPage(part(".SH OPTIONS")), flagsOfHelp(help));

        const QStringList commands = matches("^  ([a-z][a-z-]*)  ", help);
        QVERIFY(commands.contains("check"));
        for (const QString& command : commands) {
            const QString described = part(".SS \"" + command + ' ');
            QVERIFY2(!described.isEmpty(), qPrintable(command));
            QStringList flags = flagsOfHelp(cli_.run({command, "--help"}).out);
            QVERIFY(flags.removeOne("-h") && flags.removeOne("--help"));
            QCOMPARE(command + ' ' + flagsOfPage(described).join(' '), command + ' ' + flags.join(' '));
        }
    }
};

ZONESMITH_SUITE(ManPageTest)

} // namespace zonesmith::test

#include "man_page_test.moc"
