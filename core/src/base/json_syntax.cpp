#include "json_syntax.h"

#include "json_outline.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/base/limits.h"

#include <simdjson.h>

#include <string>

namespace zonesmith {
namespace {

/// Walks the punctuation itself, and asks the parser about each string, number and word.
class SyntaxCheck {
public:
    SyntaxCheck(std::string_view text, const std::filesystem::path& file)
        : text_(text), rest_(startOfJson(text)), file_(&file) {}

    void run() {
        if (rest_.empty()) {
            throw FileError(*file_, "", "the file is empty");
        }
        for (std::size_t at = text_.find("<<<<<<<"); at != std::string_view::npos; at = text_.find("<<<<<<<", at + 7)) {
            if (at == 0 || text_[at - 1] == '\n' || text_[at - 1] == '\r') {
                rest_ = text_.substr(at);
                fail("the file has git conflict markers; resolve the merge first");
            }
        }
        if (rest_.starts_with("version https://git-lfs")) {
            fail("this is a Git LFS pointer; run 'git lfs pull' to fetch the file");
        }
        checkValue(0);
        rest_ = skipJsonSpace(rest_);
        if (!rest_.empty()) {
            expected("the end of the file");
        }
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        const std::string line = "line " + std::to_string(lineOf(text_, rest_));
        throw FileError(*file_, path_.empty() ? line : line + ", " + path_, cause);
    }

    [[noreturn]] void expected(const std::string& what) const {
        if (rest_.empty()) {
            fail("the file ends too soon: expected " + what);
        }
        if (rest_.starts_with("//") || rest_.starts_with("/*")) {
            fail("JSON does not allow comments");
        }
        const std::string_view found = rest_.substr(0, rest_.find_first_of(",:]} \t\r\n", 1));
        fail("not valid JSON: expected " + what + " but found " + excerptOf(found));
    }

    bool take(char mark) { return takePunctuation(rest_, mark); }

    void checkValue(std::size_t depth) {
        if (take('{')) {
            checkChildren('}', depth + 1);
        } else if (take('[')) {
            checkChildren(']', depth + 1);
        } else {
            checkScalar();
        }
    }

    std::string_view checkScalar() {
        const std::string_view token = rest_.substr(0, lengthOfValue(rest_));
        const bool isText = rest_.starts_with('"');
        if (isText && (token.empty() || token.find_first_of("\r\n") != std::string_view::npos)) {
            fail("a string has no closing quote on its line");
        }
        if (token.empty()) {
            expected("a value");
        }
        const simdjson::error_code error = parser_.parse(token.data(), token.size()).error();
        if (error && isText) {
            fail(error == simdjson::UTF8_ERROR        ? "a string is not valid UTF-8"
                 : error == simdjson::UNESCAPED_CHARS ? "a string holds a tab or another control character"
                                                      : R"(a string holds a bad escape; write a backslash as \\)");
        }
        if (error && token.find_first_of("+-.0123456789") == 0) {
            fail(excerptOf(token) + " is not a JSON number, or is too large");
        }
        if (error) {
            expected("a value");
        }
        rest_.remove_prefix(token.size());
        return token;
    }

    std::string_view checkKey() {
        if (!rest_.starts_with('"')) {
            expected("a key in double quotes");
        }
        const std::string_view quoted = checkScalar();
        if (!take(':')) {
            expected("':'");
        }
        return quoted.substr(1, quoted.size() - 2);
    }

    void checkChildren(char close, std::size_t depth) {
        if (depth > maxNesting) {
            path_.clear();
            fail("arrays and objects are nested deeper than the limit of " + std::to_string(maxNesting));
        }
        const std::size_t ownPath = path_.size();
        for (std::size_t index = 0; !take(close); ++index) {
            if (index > 0 && !take(',')) {
                expected(std::string("',' or '") + close + "'");
            }
            if (const std::string_view afterComma = rest_; take(close)) {
                rest_ = afterComma;
                fail(std::string("JSON does not allow a comma before '") + close + "'");
            }
            if (close == '}') {
                const std::string_view key = checkKey();
                path_.append(path_.empty() ? "" : ".").append(key);
            } else {
                path_.append("[").append(std::to_string(index)).append("]");
            }
            checkValue(depth);
            path_.resize(ownPath);
        }
    }

    std::string_view text_;
    std::string_view rest_;
    const std::filesystem::path* file_;
    std::string path_;
    simdjson::dom::parser parser_;
};

} // namespace

void throwSyntaxError(std::string_view text, const std::filesystem::path& file, std::string_view otherwise) {
    SyntaxCheck(text, file).run();
    throw FileError(file, "", otherwise);
}

} // namespace zonesmith
