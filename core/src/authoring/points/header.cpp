#include "header.h"

#include <algorithm>
#include <array>

namespace zonesmith::points {
namespace {

constexpr std::array<std::string_view, 10> positionWords{"pos",        "position", "loc",   "location", "coord",
                                                         "coordinate", "world",    "point", "player",   "px"};

bool isPositionWord(std::string_view word) { return std::ranges::find(positionWords, word) != positionWords.end(); }

struct AxisTitle {
    std::size_t column = 0;
    std::string rest; ///< What the title says besides the axis.
    Claim claim = Claim::Plain;
};

std::vector<AxisTitle> titlesOfAxis(const std::vector<std::string_view>& cells, char axis) {
    std::vector<AxisTitle> titles;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        AxisTitle title{column, {}, Claim::Plain};
        int mentions = 0;
        for (std::string word : wordsOf(cells[column])) {
            if (word.back() == axis && (word.size() == 1 || isPositionWord(word.substr(0, word.size() - 1)))) {
                word.pop_back();
                ++mentions;
            } else if (word.front() == axis && isPositionWord(word.substr(1))) {
                word.erase(0, 1);
                ++mentions;
            }
            if (!word.empty()) {
                title.claim = std::min(title.claim, isPositionWord(word) ? Claim::Named : Claim::Weak);
                title.rest += word;
            }
        }
        if (mentions == 1) {
            titles.push_back(std::move(title));
        }
    }
    return titles;
}

std::optional<Columns> bestPair(const std::vector<std::string_view>& cells, char secondAxis) {
    std::optional<Columns> best;
    const std::vector<AxisTitle> ys = titlesOfAxis(cells, secondAxis);
    for (const AxisTitle& x : titlesOfAxis(cells, 'x')) {
        for (const AxisTitle& y : ys) {
            if (x.column == y.column || (best && x.claim < best->claim) || x.rest != y.rest) {
                continue;
            }
            if (best && x.claim == best->claim) {
                best->rival = x.column == best->x ? y.column : x.column;
            } else {
                best = Columns{.x = x.column, .y = y.column, .name = nameColumn(cells), .claim = x.claim};
                best->isZForY = secondAxis == 'z';
            }
        }
    }
    return best;
}

/// The title without its axis, which may be its first word or its last letter.
std::optional<std::pair<std::string, char>> stemAndAxisOf(std::string_view title) {
    const std::string letters = lettersOf(title);
    if (const char axis = axisEnding(title); axis != 0) {
        return std::pair{letters.substr(0, letters.size() - 1), axis};
    }
    if (!letters.empty() && isAmong(letters.substr(0, 1), {"x", "y", "z"})) {
        return std::pair{letters.substr(1), letters.front()};
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view title) {
    title = title.substr(0, title.find_first_of("([", 1));
    std::vector<std::string> words(1);
    bool wasLower = false;
    for (const char letter : title) {
        const bool isLower = letter >= 'a' && letter <= 'z';
        const bool isUpper = letter >= 'A' && letter <= 'Z';
        const bool isInWord = isLower || isUpper || static_cast<unsigned char>(letter) > 127;
        if (!isInWord || (isUpper && wasLower)) {
            words.emplace_back();
        }
        if (isInWord || isDigit(letter)) {
            words.back() += lowerCaseLetter(letter);
        }
        wasLower = isLower;
    }
    std::erase(words, "");
    return words;
}

std::string lettersOf(std::string_view title) {
    std::string letters;
    for (const std::string& word : wordsOf(title)) {
        letters += word;
    }
    return letters;
}

std::optional<std::size_t> nameColumn(const std::vector<std::string_view>& cells) {
    for (const std::string_view wanted : {"name", "label", "probe", "point", "event", "id"}) {
        const auto cell = std::ranges::find(cells, wanted, lowerCase);
        if (cell != cells.end()) {
            return static_cast<std::size_t>(cell - cells.begin());
        }
    }
    return std::nullopt;
}

std::optional<Columns> columnsNamedBy(const std::vector<std::string_view>& cells) {
    constexpr std::size_t mostColumns = 16'384; // A spreadsheet's.
    if (cells.size() > mostColumns) {
        return std::nullopt;
    }
    const std::optional<Columns> upright = bestPair(cells, 'y');
    const std::optional<Columns> ground = bestPair(cells, 'z');
    return ground && (!upright || ground->claim > upright->claim) ? ground : upright;
}

Claim claimToPosition(std::string_view title) {
    const std::vector<std::string> words = wordsOf(title);
    const auto isPlace = [](std::string_view word) {
        return isAmong(word, {"pos", "position", "loc", "location", "coord", "coords", "coordinate", "coordinates",
                              "point", "xy", "xyz", "translation"});
    };
    const auto isOwn = [&](std::string_view word) {
        return isPlace(word) || isPositionWord(word) || isAmong(word, {"global", "transform", "body"});
    };
    const auto isOtherVector = [](std::string_view word) {
        return isAmong(word, {"v", "vel", "velocity", "speed", "accel", "acceleration", "dir", "direction", "facing",
                              "heading", "input", "rot", "rotation", "scale", "size", "normal", "color", "colour"});
    };
    if (std::ranges::any_of(words, isPlace)) {
        return std::ranges::all_of(words, isOwn) ? Claim::Named : Claim::Good;
    }
    return std::ranges::any_of(words, isOtherVector) ? Claim::None : Claim::Weak;
}

char axisEnding(std::string_view title) {
    const std::string letters = lettersOf(title);
    return !letters.empty() && letters.back() >= 'x' && letters.back() <= 'z' ? letters.back() : '\0';
}

std::vector<std::size_t> axisRunsOf(const std::vector<std::string_view>& cells) {
    std::vector<std::size_t> runs(cells.size());
    for (std::size_t column = 0; column < cells.size();) {
        const auto first = stemAndAxisOf(cells[column]);
        std::string axes;
        while (first && column + axes.size() < cells.size()) {
            const auto next = stemAndAxisOf(cells[column + axes.size()]);
            if (!next || next->first != first->first || axes.find(next->second) != std::string::npos) {
                break;
            }
            axes += next->second;
        }
        runs[column] = axes.size() > 1 ? axes.size() : 0;
        column += std::max<std::size_t>(axes.size(), 1);
    }
    return runs;
}

bool contradictsAxis(std::string_view title, char axis) {
    return std::ranges::any_of(wordsOf(title), [&](std::string word) {
        std::erase_if(word, isDigit);
        return isAmong(word, {"x", "y", "z"})
                   ? word.front() != axis
                   : isAmong(word, {"t", "time", "timestamp", "frame", "tick", "step", "seconds", "id", "index"});
    });
}

} // namespace zonesmith::points
