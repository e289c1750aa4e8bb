#include "script.h"

#include "zonesmith/base/json.h"
#include "zonesmith/base/text.h"
#include "zonesmith/model/game_file.h"

#include <bit>

namespace zonesmith::test {
namespace {

std::string textWord(const std::string& text) { return "'" + QByteArray::fromStdString(text).toHex().toStdString(); }

} // namespace

std::string Script::wordFor(double number) {
    return QByteArray::number(qulonglong{std::bit_cast<std::uint64_t>(number)}, 16)
        .rightJustified(16, '0')
        .toStdString();
}

std::string Script::commandAt(const char* name, Vec2 point) {
    return std::string(name) + " " + wordFor(point.x) + " " + wordFor(point.y);
}

void Script::add(const std::string& command, const std::string& answer) { lines_.push_back({command, answer}); }

void Script::load(const std::string& gameFile) {
    files_.push_back(gameFile);
    const std::string text = decodeText(gameFile);
    zones_ = std::make_unique<ZoneSet>(zonesOf(readZones(text, "game.json")));
    tracker_ = std::make_unique<Tracker>(*zones_);
    body_ = tracker_->add();
    const Value file = parseJson(text, "game.json");
    add(loadCommand(),
        std::to_string(zones_->size()) + " " + file["yAxis"].text() + " " + wordFor(file["pixelsPerUnit"].number()));
}

void Script::expectRefusal(const std::string& file, const std::string& cause) {
    files_.push_back(file);
    lines_.push_back({loadCommand(), cause, true});
}

void Script::query(Vec2 point) { add(commandAt("query", point), listAt(point)); }

void Script::move(Vec2 to) { addStep("move", to, tracker_->move(body_, to)); }

void Script::teleport(Vec2 to) { addStep("teleport", to, tracker_->teleport(body_, to)); }

void Script::getAll() {
    const Value file = parseJson(decodeText(files_.back()), "game.json");
    for (const Value& zone : file["zones"].items()) {
        Object members = zone.members();
        for (const char* notInLoaders : {"outline", "holes", "kinds", "terrain", "logic", "floor", "sourceId"}) {
            members.erase(notInLoaders);
        }
        addValues("get " + textWord(zone["id"].text()), members);
    }
}

QString Script::firstMistakeIn(GameFolder& game) const {
    for (std::size_t i = 0; i < files_.size(); ++i) {
        game.write(std::to_string(i) + ".json", files_[i]);
    }
    std::string commands;
    for (const Line& line : lines_) {
        commands += line.command + "\n";
    }
    game.write("commands.txt", commands);
    const QList<QByteArray> answers = game.runDriver().split('\n');
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const Line& line = lines_[i];
        const std::string answer = answers.value(static_cast<qsizetype>(i)).toStdString();
        if (line.isRefusal ? !answer.starts_with("refused: ") || answer.find(line.answer) == std::string::npos
                           : answer != line.answer) {
            return QString::fromStdString("command " + std::to_string(i + 1) + ": " + line.command + "\ngave     " +
                                          answer + "\nexpected " + line.answer);
        }
    }
    return {};
}

void Script::addStep(const char* name, Vec2 to, std::span<const Event> events) {
    std::string answer;
    for (const Event& event : events) {
        // Adding 0 drops the sign of a zero.
        answer += std::string(nameOf(event.kind)) + " " + zones()[event.zone].id + " " + wordFor(event.t + 0.0) + " ";
    }
    add(commandAt(name, to), answer + listAt(to));
}

void Script::addValues(const std::string& command, const Value& value) {
    if (const auto* members = value.as<Object>()) {
        for (const Member& member : *members) {
            addValues(command + " " + textWord(member.name), member.value);
        }
    } else if (const auto* items = value.as<Array>()) {
        for (std::size_t i = 0; i < items->size(); ++i) {
            addValues(command + " " + std::to_string(i), (*items)[i]);
        }
    } else if (const auto* text = value.as<std::string>()) {
        add(command, textWord(*text));
    } else {
        add(command, value.isNumber() ? wordFor(value.number()) : toJson(value));
    }
}

std::string Script::listAt(Vec2 point) const {
    std::string list = "in";
    for (const std::uint32_t zone : zones_->query(point)) {
        list += " " + zones()[zone].id;
    }
    return list;
}

std::string Script::loadCommand() const { return "load " + std::to_string(files_.size() - 1) + ".json"; }

} // namespace zonesmith::test
