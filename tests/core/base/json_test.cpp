#include "../model/samples.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/json_lines.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/base/text.h"

#include <bit>
#include <charconv>
#include <random>

using namespace zonesmith;
using namespace zonesmith::test;

class JsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersAreShortAndPlain() {
        QCOMPARE(formatNumber(100000), "100000");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(formatNumber(-0.05), "-0.05");
        QCOMPARE(formatNumber(0.0001), "0.0001");
        QCOMPARE(formatNumber(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(formatNumber(1e20), "1e+20");
    }

    void everyDoubleReadsBack() {
        std::mt19937_64 random(1);
        for (int i = 0; i < 20000; ++i) {
            const auto any = std::bit_cast<double>(random());
            QVERIFY(!std::isfinite(any) || parseJson(formatNumber(any), "n").number() == any);
            const double decimal = static_cast<double>(random() % 2'000'000'000'000 + 1) / 1000;
            std::array<char, 40> shortest{};
            std::to_chars(shortest.data(), &shortest.back(), decimal, std::chars_format::fixed);
            QCOMPARE(formatNumber(decimal), shortest.data());
        }
    }

    void readsNumbersFromText() {
        QCOMPARE(parseNumber<std::uint32_t>("ff00Aa", 16), 0xff00aaU);
        for (const char* bad : {"", " 1", "1 ", "1,5", "99999999999"}) {
            QVERIFY2(!parseNumber<int>(bad), bad);
        }
        std::string_view text = "12,300,x";
        QCOMPARE(takeNumber<int>(text), 12);
        QVERIFY(!takeNumber<int>(text) && text == ",300,x");
        text.remove_prefix(1);
        QVERIFY(!takeNumber<std::uint8_t>(text) && text == ",x");
    }

    void valuesRoundTrip() {
        const std::string text =
            "{\"z\": [1, -9223372036854775808, 2.5, null, false], \"a\\n\\u0001\\\\\": {\"\": \"é\\\"\"}}";
        QCOMPARE(toJson(parseJson(text, "v")), text);
    }

    void wholeNumbersPast64BitsAreRead() {
        const std::string endless(400, '7');
        const std::string quoted = "\"a\\\" 18446744073709551616 \"";
        QCOMPARE(toJson(parseJson("\xEF\xBB\xBF[18446744073709551616,-9223372036854775809, 18446744073709551615,{" +
                                      quoted + ":" + endless + "}]",
                                  "v")),
                 "[1.8446744073709552e+19, -9.223372036854776e+18, 18446744073709551615, {" + quoted + ": \"" +
                     endless + "\"}]");
        QCOMPARE(parseJson("100000000000000000000", "v"), Value(1e20));
        for (const std::string& bad : {"{" + endless + ": 1}", "[0" + endless + "]", "[" + endless + ", \"a"}) {
            QVERIFY_THROWS_EXCEPTION(FileError, (void)parseJson(bad, "v"));
        }
        try {
            (void)parseJson("[100000000000000000000,\n oops]", "v");
            QFAIL("It was read");
        } catch (const FileError& error) {
            QCOMPARE(error.what(), "v: line 2, [1]: not valid JSON: expected a value but found oops");
        }
    }

    void numbersCompareExactly() {
        QVERIFY(Value(2) == Value(2.0));
        QVERIFY(Value(2) == Value(std::uint64_t{2}));
        QVERIFY(Value(std::int64_t{9007199254740993}) != Value(9007199254740992.0));
        QVERIFY(Value(1) != Value(true));
    }

    void objectsKeepTheirOrder() {
        Object object;
        object.set("b", 1);
        object.set("a", 2);
        object.set("c", 3);
        object.set("b", "again");
        QVERIFY(object.erase("c") && !object.erase("c"));
        QCOMPARE(toJson(object), R"({"b": "again", "a": 2})");
        QCOMPARE(Value(object)["none"]["deeper"].number(7), 7.0);
    }

    void nestingHasALimit() {
        const auto nested = [](std::size_t depth) {
            return messageOf([&] { return parseJson(std::string(depth, '[') + "1" + std::string(depth, ']'), "n"); });
        };
        QCOMPARE(nested(maxNesting), "");
        QVERIFY(nested(maxNesting + 1).contains("nested deeper"));
        QVERIFY(nested(1'000'000).contains("nested deeper"));
    }

    void findsTheLinesOfItems() {
        const std::string text = "{\"x\": {\"zones\": [0]},\r\n\"zones\": [{\"a\": \"]\\\"\"},\n\n{}, 3,\r[\n]]}";
        QCOMPARE(linesOfItems(text, "zones"), (std::vector<std::size_t>{2, 4, 4, 5}));
        QVERIFY(linesOfItems(text, "probes").empty());
        QVERIFY(linesOfItems(text, "x").empty());
    }

    void decodesTextAsPeopleSaveIt() {
        using namespace std::string_literals;
        QCOMPARE(decodeText("\xEF\xBB\xBFé"), "é");
        QCOMPARE(decodeText("\xFF\xFE\xE9\0\x3D\xD8\0\xDE"s), "é😀");
        QCOMPARE(decodeText("\xFE\xFF\0\xE9"s), "é");
        QCOMPARE(decodeText("{\0}\0"s), "{}");
        QCOMPARE(decodeText("\0{\0}"s), "{}");
        QCOMPARE(decodeText("\x80 \xE9 \x9F é"), "€ é Ÿ é");
    }

    void halfASurrogatePairBecomesAReplacement() {
        using namespace std::string_literals;
        QCOMPARE(decodeText("\xFE\xFF\xDE\0\0x\xD8\x3D\xD8\x3D\xDE\0\xD8\x3D"s), "\uFFFDx\uFFFD😀\uFFFD");
    }

    void longUtf16KeepsEveryCharacter() {
        using namespace std::string_literals;
        std::string bytes = "\xFE\xFF";
        std::string expected;
        for (int i = 0; i < 10'000; ++i) {
            bytes += "\0/\0/\0\\\0\0\xFE\xFF\xD8\x3D\xDE\0"s;
            expected += "//\\\0\uFEFF😀"s;
        }
        QVERIFY(decodeText(bytes) == expected);
    }
};

ZONESMITH_SUITE(JsonTest)
#include "json_test.moc"
