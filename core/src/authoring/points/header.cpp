#include "header.h"

#include <algorithm>
#include <array>

namespace zonesmith::points {
namespace {

constexpr std::array<std::string_view, 10> positionWords{"pos",        "position", "loc",   "location", "coord",
                                                         "coordinate", "world",    "point", "player",   "px"};

bool isPositionWord(std::string_view word) { return std::ranges::find(positionWords, word) != positionWords.end(); }

/// "worldPos_X (px)" has world, pos and x.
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
            words.back() += lowerCase({&letter, 1});
        }
        wasLower = isLower;
    }
    std::erase(words, "");
    return words;
}

struct AxisTitle {
    std::size_t column = 0;
    std::string rest; ///< What the title says besides the axis.
    int rank = 0;     ///< A bare "x" beats "pos_x", which beats "speed_x".
};

std::vector<AxisTitle> titlesOfAxis(const std::vector<std::string_view>& cells, char axis) {
    std::vector<AxisTitle> titles;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        AxisTitle title{column, {}, 3};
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
                title.rank = std::min(title.rank, isPositionWord(word) ? 2 : 1);
                title.rest += word;
            }
        }
        if (mentions == 1) {
            titles.push_back(std::move(title));
        }
    }
    return titles;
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

} // namespace

std::optional<Columns> columnsNamedBy(const std::vector<std::string_view>& cells) {
    constexpr std::size_t mostColumns = 16'384; // A spreadsheet's.
    if (cells.size() > mostColumns) {
        return std::nullopt;
    }
    std::optional<Columns> best;
    int bestRank = 0;
    const std::vector<AxisTitle> ys = titlesOfAxis(cells, 'y');
    for (const AxisTitle& x : titlesOfAxis(cells, 'x')) {
        for (const AxisTitle& y : ys) {
            if (x.column == y.column || x.rank < bestRank || x.rest != y.rest) {
                continue;
            }
            if (best && x.rank == bestRank) {
                best->rival = x.column == best->x ? y.column : x.column;
            } else {
                best = Columns{x.column, y.column, nameColumn(cells), std::nullopt};
                bestRank = x.rank;
            }
        }
    }
    return best;
}

} // namespace zonesmith::points
