#pragma once

#include "game_folder.h"
#include "zonesmith/runtime/tracker.h"

#include <memory>

namespace zonesmith::test {

/// Commands for a loader's driver, each with the line that it must answer.
///
///     load FILE         the count of zones, the y axis and the scale; or "refused: " and why. Makes a new body
///     query X Y         "in" and the zones' ids
///     move X Y          each event's kind, id and t, then "in" and the ids of the body's zones. So does teleport
///     get ID KEY...     a value in a zone. A key is a text, or a place in a list from 0
///
/// So that no driver rounds or decodes, a double is its bits in hex, and a text is ' and its UTF-8 in hex.
class Script {
public:
    // These expect what core says of the last file loaded.
    void load(const std::string& gameFile);
    void query(Vec2 point);
    void move(Vec2 to);
    void teleport(Vec2 to);
    /// Every value of every zone, but for the outlines.
    void getAll();

    void expectRefusal(const std::string& file, const std::string& cause);
    void add(const std::string& command, const std::string& answer);

    [[nodiscard]] const ZoneSet& zones() const { return *zones_; }
    [[nodiscard]] static std::string wordFor(double number);
    [[nodiscard]] static std::string commandAt(const char* name, Vec2 point);

    /// Empty if the driver gives every answer.
    [[nodiscard]] QString firstMistakeIn(GameFolder& game) const;

private:
    struct Line {
        std::string command;
        std::string answer;
        bool isRefusal = false; ///< Then `answer` is a part of the message.
    };

    void addStep(const char* name, Vec2 to, std::span<const Event> events);
    void addValues(const std::string& command, const Value& value);
    [[nodiscard]] std::string listAt(Vec2 point) const;
    [[nodiscard]] std::string loadCommand() const;

    std::vector<std::string> files_;
    std::vector<Line> lines_;
    std::unique_ptr<ZoneSet> zones_;
    std::unique_ptr<Tracker> tracker_;
    BodyId body_ = 0;
};

} // namespace zonesmith::test
