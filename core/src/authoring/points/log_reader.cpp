#include "log_reader.h"

#include "numbers.h"
#include "zonesmith/base/files.h"

#include <algorithm>
#include <array>

namespace zonesmith::points {
namespace {

/// The more particular first: one player may have several entities.
constexpr std::array<std::string_view, 11> bodyWords{"body", "entity", "actor",  "agent",  "pawn", "character",
                                                     "npc",  "bot",    "avatar", "player", "user"};
constexpr std::array<std::string_view, 12> teleportWords{"teleport", "teleported", "teleports", "teleporting",
                                                         "tp",       "warp",       "warped",    "warping",
                                                         "respawn",  "respawned",  "spawn",     "spawned"};

/// "onPlayer_Teleport" and "Is teleport?" both give "teleport".
std::string gistOf(std::string_view text) {
    std::string gist;
    for (const std::string& word : wordsOf(text)) {
        gist += isAmong(word, {"is", "was", "has", "did", "on", "player", "flag"}) ? "" : word;
    }
    return gist;
}

bool meansTeleport(std::string_view gist) { return std::ranges::find(teleportWords, gist) != teleportWords.end(); }

std::optional<std::size_t> bodyColumnOf(const Layout& layout) {
    std::vector<std::string> titles(layout.header.size());
    std::ranges::transform(layout.header, titles.begin(), lettersOf);
    for (const std::string_view word : bodyWords) {
        for (std::size_t column = 0; column < titles.size(); ++column) {
            const std::string_view title = titles[column];
            if (column != layout.columns.x && column != layout.columns.y && title.starts_with(word) &&
                isAmong(title.substr(word.size()), {"", "id", "name", "index", "number", "no"})) {
                return column;
            }
        }
    }
    return std::nullopt;
}

} // namespace

LogReader::LogReader(const Layout& layout, const LogOptions& options, const std::filesystem::path& origin)
    : layout_(&layout), origin_(&origin), body_(bodyColumnOf(layout)) {
    const std::vector<std::string_view>& header = layout.header;
    if (!options.bodyColumn.empty()) {
        const auto title = std::ranges::find(header, lowerCase(options.bodyColumn), lowerCase);
        if (title == header.end()) {
            throw FileError(origin, header.empty() ? "" : placeOfLine(layout.headerLine),
                            "no column is named " + shownCell(options.bodyColumn));
        }
        body_ = static_cast<std::size_t>(title - header.begin());
    }
    for (std::size_t column = 0; column < header.size(); ++column) {
        const std::string gist = gistOf(header[column]);
        if (column == layout.columns.x || column == layout.columns.y || column == body_) {
            continue;
        }
        if (isAmong(gist, {"event", "eventtype", "eventname", "action", "type", "kind"})) {
            events_.push_back(column);
        } else if (!flag_ && meansTeleport(gist) && !isAmong(gist, {"spawn", "teleports", "tp"})) {
            // Those three more often title a place or a count.
            flag_ = column;
        }
    }
}

void LogReader::read(const Row& row, PointTable& table) {
    if (body_) {
        const std::string_view name = row.cell(*body_);
        const auto [known, isNew] = bodyNumbers_.try_emplace(name, static_cast<std::uint32_t>(bodyNumbers_.size()));
        if (isNew) {
            table.bodyNames.push_back(withSingleQuotes(name));
            namelessLine_ = name.empty() ? row.line : namelessLine_;
        }
        table.bodies.push_back(known->second);
    }
    if (flag_ || !events_.empty()) {
        table.teleports.push_back(isFlagged(row) || hasTeleportEvent(row, table));
    }
}

void LogReader::finish(PointTable& table) const {
    if (namelessLine_ == 0) {
        return;
    }
    if (table.bodyNames.size() > 1) {
        throw FileError(*origin_, placeOfLine(namelessLine_),
                        shownCell(layout_->header[*body_]) + " is empty, so the row belongs to no body");
    }
    table.bodyNames.clear();
    table.bodies.clear();
}

bool LogReader::isFlagged(const Row& row) const {
    const std::string flag = flag_ ? lowerCase(row.cell(*flag_)) : "";
    const std::optional<Number> number = numberIn(flag);
    if (isAmong(flag, {"", "-", "false", "f", "no", "n", "falsch", "faux"}) || (number && number->value == 0)) {
        return false;
    }
    if (isAmong(flag, {"x", "true", "t", "yes", "y", "wahr", "vrai"}) || (number && number->value == 1) ||
        meansTeleport(flag)) {
        return true;
    }
    throw FileError(*origin_, placeOfLine(row.line),
                    shownCell(layout_->header[*flag_]) + " is " + shownCell(row.cell(*flag_)) +
                        ", which is neither 1 or true, nor 0, false or empty");
}

bool LogReader::hasTeleportEvent(const Row& row, PointTable& table) {
    for (const std::size_t column : events_) {
        const std::string gist = gistOf(row.cell(column));
        if (meansTeleport(gist)) {
            return true;
        }
        // "teleport_start" may be either end of one, or may not move the body at all.
        if (!hasNotedEvent_ &&
            (gist.find("teleport") != std::string::npos || gist.find("respawn") != std::string::npos)) {
            hasNotedEvent_ = true;
            table.notes.push_back(placeOfLine(row.line) + ": " + shownCell(row.cell(column)) +
                                  " is read as an ordinary move; call the row where a body arrives \"teleport\"");
        }
    }
    return false;
}

} // namespace zonesmith::points
