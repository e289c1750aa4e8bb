#pragma once

#include <functional>
#include <string_view>

// Finds where values begin and end without parsing them. It checks only the punctuation between them.
// simdjson keeps no places in its DOM, and On Demand would hold a padded copy and an index of the whole text.

namespace zonesmith {

/// Takes a member's key as it is written, or an empty key for an item, and the text from the start of its value on.
/// Returns the length of the value, which `lengthOfValue` gives.
using ChildVisitor = std::function<std::size_t(std::string_view key, std::string_view rest)>;

/// The length of the value that `text` starts with. 0 when there is none or it never ends.
[[nodiscard]] std::size_t lengthOfValue(std::string_view text);

/// Visits what the array or object at the start of `text` holds. Returns its length, or 0 when it is malformed.
std::size_t forEachChild(std::string_view text, const ChildVisitor& visit);

/// The text from the start of a member's value on, or of an item's if there is an `index`. Empty when there is none.
[[nodiscard]] std::string_view findChild(std::string_view text, std::string_view key,
                                         std::size_t index = std::string_view::npos);

[[nodiscard]] std::string_view skipJsonSpace(std::string_view text);
/// Takes off white space, and then `mark` if it is there.
bool takePunctuation(std::string_view& text, char mark);
/// Past a byte order mark and white space.
[[nodiscard]] std::string_view startOfJson(std::string_view text);

/// The line of `text`, from 1, on which `rest` starts. Lines end in LF, CR LF or CR.
[[nodiscard]] std::size_t lineOf(std::string_view text, std::string_view rest);

} // namespace zonesmith
