#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

/// Where `now` no longer says what `then` did. It may have more keys, and word its sentences otherwise.
std::string firstLoss(const Value& then, const Value& now, const std::string& place) {
    if (then.as<Object>()) {
        for (const Member& member : then.members()) {
            const bool isWording = member.name == "message" || member.name == "summary";
            if (isWording && now.members().find(member.name)) {
                continue;
            }
            if (std::string loss = firstLoss(member.value, now[member.name], place + '.' + member.name);
                !loss.empty()) {
                return loss;
            }
        }
        return {};
    }
    // A later version may have more checks.
    if (place.ends_with(".problems")) {
        for (const Value& problem : then.items()) {
            if (std::ranges::none_of(now.items(),
                                     [&](const Value& one) { return firstLoss(problem, one, "").empty(); })) {
                return place + " no longer has " + toJson(problem);
            }
        }
        return {};
    }
    if (then.as<Array>() && now.as<Array>() && then.items().size() == now.items().size()) {
        for (std::size_t i = 0; i < then.items().size(); ++i) {
            if (std::string loss = firstLoss(then.items()[i], now.items()[i], place + '.' + std::to_string(i));
                !loss.empty()) {
                return loss;
            }
        }
        return {};
    }
    return then == now ? "" : place + " was " + toJson(then) + " and is " + toJson(now);
}

/// From one document, or from one on each line.
Value documentsIn(const std::string& text) {
    return parseJson('[' + QByteArray(text.c_str()).replace("}\n{", "},{").toStdString() + ']', "output");
}

} // namespace

/// Replays what record.py kept of 0.1's command line, with every one of its flags.
class ReleasedCommandsTest : public QObject {
    Q_OBJECT

    const std::filesystem::path folder_ = sourceDir() / "tests/data/released";
    const Value recorded_ = parseJson(readFile(folder_ / "commands.json"), "commands.json");

private Q_SLOTS:
    void aCommandGivesWhatItGave_data() {
        QTest::addColumn<std::size_t>("number");
        for (std::size_t number = 0; const Value& run : recorded_.items()) {
            QTest::newRow(run["command"].text().c_str()) << number++;
        }
    }

    void aCommandGivesWhatItGave() {
        QFETCH(const std::size_t, number);
        const Value& then = recorded_.items()[number];
        const CommandLine cli;
        test::copyFolder(folder_, cli.path(""));

        const CliResult result = cli.run(QString::fromStdString(then["command"].text()).split(' '));
        QVERIFY2(result.status == then["status"].number(), result.err.constData());
        const std::string text = then["file"].isNull() ? result.out.toStdString() : cli.read(then["file"].text());
        if (then["text"].text().starts_with('{')) {
            QCOMPARE(QString::fromStdString(firstLoss(documentsIn(then["text"].text()), documentsIn(text), "")), "");
        } else {
            QCOMPARE(QString::fromStdString(text), QString::fromStdString(then["text"].text()));
        }
    }
};

ZONESMITH_SUITE(ReleasedCommandsTest)
#include "released_commands_test.moc"
