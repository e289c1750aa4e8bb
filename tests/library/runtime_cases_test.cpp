#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/zonesmith_triggers.h"

#include <array>
#include <deque>
#include <map>

namespace zonesmith::test {

/// Plays one scenario through the C interface, and so through the C++ one beneath it.
class CaseRunner {
public:
    explicit CaseRunner(const Value& file) : state_(zs_state_new(nullptr, nullptr, 0), zs_state_free) { load(file); }

    /// What the step shows, under the keys that a case may expect.
    Object run(const Value& step) {
        const std::string& what = step["do"].text();
        const char* property = step["property"].text().c_str();
        Object seen;
        if (what == "body") {
            const Definition options(step["options"]);
            bodies_[step["body"].text()] = zs_body_add(level(), &options.def);
            zs_body_on(level(), bodyOf(step), ZS_STAY, nullptr, noteId, &stays_);
        } else if (what == "watch") {
            zs_body_on(level(), bodyOf(step), ZS_WINNER, step["type"].text().c_str(), noteId, &winners_);
        } else if (what == "move" || what == "teleport" || what == "update") {
            seen = play(step);
        } else if (what == "flag") {
            zs_state_set(state_.get(), step["name"].text().c_str(), step["on"].boolean());
        } else if (what == "enable") {
            zs_level_set_enabled(level(), item(step["zone"]), step["on"].boolean());
        } else if (what == "load") {
            if (const Value& state = step["state"]; state != Value("shared")) {
                const std::string text = state == Value("saved") ? zs_state_save(state_.get()) : toJson(state);
                state_.reset(zs_state_new(text.c_str(), nullptr, 0));
            }
            load(step["file"]);
        } else if (what == "reload") {
            const std::string text = toJson(step["file"]);
            zs_level_reload(level(), text.data(), text.size());
        } else if (what == "reference") {
            seen.set("found", idOf(zs_item_reference(level(), item(step["of"]), property)));
        } else if (what == "get") {
            seen.set("value", typed(zs_item_property(level(), item(step["of"]), property), step["kind"].text()));
        } else {
            seen = ask(step);
        }
        return seen;
    }

private:
    struct Definition {
        explicit Definition(const Value& options)
            : def{options["radius"].number(),
                  options["width"].number(),
                  options["height"].number(),
                  options["exitMargin"].number(),
                  nullptr,
                  nullptr,
                  nullptr,
                  options["logic"].boolean()} {
            def.layers = listOf(options["layers"]);
            def.tags = listOf(options["tags"]);
            def.types = listOf(options["types"]);
        }

        const char* const* listOf(const Value& texts) {
            std::vector<const char*>& list = lists.emplace_back();
            for (const Value& text : texts.items()) {
                list.push_back(text.text().c_str());
            }
            list.push_back(nullptr);
            return list.data();
        }

        zs_body_def def;
        std::deque<std::vector<const char*>> lists;
    };

    static void noteId(void* list, const zs_level_event* event) {
        static_cast<Array*>(list)->push_back(event->id ? Value(event->id) : Value());
    }

    static Value typed(const zs_value* value, const std::string& kind) {
        constexpr int none = -99;
        std::array<std::uint8_t, 4> rgba{};
        if (kind == "color") {
            return zs_value_color(value, rgba.data()) != 0 ? Value(Array{rgba[0], rgba[1], rgba[2], rgba[3]}) : Value();
        }
        if (kind == "text") {
            return zs_value_text(value, nullptr) ? Value(zs_value_text(value, "")) : Value();
        }
        if (kind == "bool") {
            return zs_value_kind(value) == ZS_BOOL ? Value(zs_value_bool(value, 0) != 0) : Value();
        }
        const Value number = kind == "int" ? Value(zs_value_int(value, none)) : Value(zs_value_number(value, none));
        return number == Value(none) ? Value() : number;
    }

    [[nodiscard]] zs_level* level() const { return level_.get(); }
    [[nodiscard]] std::uint32_t bodyOf(const Value& step) const { return bodies_.at(step["body"].text()); }
    [[nodiscard]] std::uint32_t item(const Value& id) const {
        return zs_item_find(level(), ZS_ID, id.text().c_str(), 0);
    }
    [[nodiscard]] Value idOf(std::uint32_t number) const {
        return number == ZS_NONE ? Value() : Value(zs_item_text(level(), number, ZS_ID));
    }

    [[nodiscard]] Array idsFound(std::size_t count) const {
        Array ids;
        for (const std::uint32_t zone : std::span(found_).first(count)) {
            ids.push_back(idOf(zone));
        }
        return ids;
    }

    void load(const Value& file) {
        const std::string text = toJson(file);
        level_.reset(zs_level_load(text.data(), text.size(), state_.get(), nullptr, nullptr, 0));
    }

    Object play(const Value& step) {
        const Array& to = step["to"].items();
        const auto go = step["do"].text() == "move" ? zs_body_move : zs_body_teleport;
        const std::size_t count = to.empty() ? zs_level_update(level(), step["seconds"].number())
                                             : go(level(), bodyOf(step), to[0].number(), to[1].number());
        Array events;
        for (const zs_level_event& event : std::span(zs_level_events(level()), count)) {
            events.emplace_back(
                Array{std::array{"enter", "exit", "fire"}.at(static_cast<std::size_t>(event.kind)), event.id, event.t});
        }
        Object seen;
        seen.set("events", events);
        seen.set("stays", std::exchange(stays_, {}));
        seen.set("winners", std::exchange(winners_, {}));
        seen.set("flags", parseJson(zs_state_save(state_.get()), "state")["flags"]);
        if (!to.empty()) {
            seen.set("in", idsFound(zs_body_zones(level(), bodyOf(step), found_.data(), found_.size())));
        }
        return seen;
    }

    Object ask(const Value& step) {
        const std::string& what = step["do"].text();
        const Array& at = step["at"].items();
        Object seen;
        if (what == "overlap") {
            const Definition options(step["options"]);
            seen.set("in", idsFound(zs_level_overlap(level(), at[0].number(), at[1].number(), &options.def,
                                                     found_.data(), found_.size())));
        } else if (what == "measure") {
            zs_measure measure{};
            zs_level_measure(level(), item(step["zone"]), at[0].number(), at[1].number(), &measure);
            seen.set("distance", measure.distance);
            seen.set("nearest", Array{measure.nearest_x, measure.nearest_y});
            seen.set("weight", measure.blend_weight);
        } else if (what == "random") {
            std::vector<double> xy(2 * step["points"].items().size());
            zs_level_random_points(level(), item(step["zone"]), static_cast<std::uint32_t>(step["seed"].number()),
                                   xy.data(), xy.size() / 2);
            Array points;
            for (std::size_t i = 0; i < xy.size(); i += 2) {
                points.emplace_back(Array{xy[i], xy[i + 1]});
            }
            seen.set("points", points);
        } else if (what == "find") {
            const int by =
                std::map<std::string, int>{{"name", ZS_NAME}, {"type", ZS_TYPE}, {"sourceId", ZS_SOURCE_ID}}.at(
                    step["by"].text());
            Array found;
            const char* wanted = step["value"].text().c_str();
            for (auto next = zs_item_find(level(), by, wanted, 0); next != ZS_NONE;
                 next = zs_item_find(level(), by, wanted, next + 1)) {
                found.push_back(idOf(next));
            }
            seen.set("found", found);
        } else if (std::array<double, 2> xy{}; what == "place") {
            seen.set("at", zs_level_place(level(), step["name"].text().c_str(), xy.data()) != 0
                               ? Value(Array{xy[0], xy[1]})
                               : Value());
        } else {
            throw std::runtime_error("No such step: " + what);
        }
        return seen;
    }

    std::unique_ptr<zs_state, void (*)(zs_state*)> state_;
    std::unique_ptr<zs_level, void (*)(zs_level*)> level_{nullptr, zs_level_free};
    std::map<std::string, std::uint32_t> bodies_;
    std::array<std::uint32_t, 16> found_{};
    Array stays_;
    Array winners_;
};

class RuntimeCasesTest : public QObject {
    Q_OBJECT

    static bool isClose(const Value& a, const Value& b, double tolerance) {
        if (a.as<Array>() && b.as<Array>()) {
            return std::ranges::equal(a.items(), b.items(),
                                      [&](const Value& x, const Value& y) { return isClose(x, y, tolerance); });
        }
        return a.isNumber() && b.isNumber() ? std::abs(a.number() - b.number()) <= tolerance : a == b;
    }

private Q_SLOTS:
    void everyScenario() {
        const std::filesystem::path file = sourceDir() / "tests/data/cases/runtime.json";
        const Value scenarios = parseJson(readFile(file), file);
        QStringList mistakes;
        int compared = 0;
        for (const Value& scenario : scenarios.items()) {
            CaseRunner runner(scenario["file"]);
            for (const Value& step : scenario["steps"].items()) {
                for (const Member& seen : runner.run(step)) {
                    const Value* expected = step.members().find(seen.name);
                    compared += expected ? 1 : 0;
                    if (expected && !isClose(seen.value, *expected, scenario["exact"].boolean() ? 0 : 1e-7)) {
                        mistakes << QString::fromStdString(scenario["name"].text() + ": " + toJson(step) + " gave " +
                                                           toJson(seen.value));
                    }
                }
            }
        }
        QVERIFY2(mistakes.isEmpty(), qPrintable(mistakes.join('\n')));
        QVERIFY(compared > 1000);
    }

    void nullsAndWrongArgumentsAreRefused() {
        std::array<char, 100> error{};
        QVERIFY(!zs_state_new("{}", error.data(), error.size()) && error[0] != 0);
        QVERIFY(!zs_level_load(nullptr, 5, nullptr, nullptr, nullptr, 0));
        QCOMPARE(zs_body_move(nullptr, 0, 0, 0), 0U);
        QVERIFY(!zs_item_text(nullptr, 0, ZS_ID) && !zs_body_log(nullptr, 0));
        const std::string_view file = R"({"format": "zonesmith-zones", "version": 1, "zones": []})";
        const std::unique_ptr<zs_level, void (*)(zs_level*)> level(
            zs_level_load(file.data(), file.size(), nullptr, nullptr, nullptr, 0), zs_level_free);
        const zs_body_def flat{.width = 3};
        QCOMPARE(zs_body_add(level.get(), &flat), ZS_NONE);
        QVERIFY(QString(zs_level_error(level.get())).contains("needs a width and a height"));
        QCOMPARE(zs_level_reload(level.get(), "[", 1), 0);
        QCOMPARE(zs_body_add(level.get(), nullptr), 0U);
    }
};

ZONESMITH_SUITE(RuntimeCasesTest)

} // namespace zonesmith::test

#include "runtime_cases_test.moc"
