#include "zonesmith/base/files.h"

#include "atomic_file.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/base/stream.h"
#include "zonesmith/base/text.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace zonesmith {
namespace {

std::string describeFailure(const std::filesystem::path& file, std::string_view place, std::string_view cause) {
    std::string message = utf8FromPath(file);
    for (const std::string_view detail : {place, cause}) {
        message += message.empty() || detail.empty() ? "" : ": ";
        message += detail;
    }
    return message;
}

void checkFileSize(const std::filesystem::path& file, std::uintmax_t size) {
    if (size > maxFileBytes) {
        throw FileError(file, "",
                        "the file is larger than the limit of " + std::to_string(maxFileBytes >> 20) + " MiB");
    }
}

[[noreturn]] void failToRead(const std::filesystem::path& file) {
    throw FileError(file, "", "can't be read: " + std::generic_category().message(errno));
}

std::string withRestOf(std::istream& stream, const std::filesystem::path& file, std::string bytes) {
    std::string chunk(std::size_t{1} << 16, '\0');
    while (stream.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
        const auto count = static_cast<std::size_t>(stream.gcount());
        stopIfCancelled();
        checkFileSize(file, bytes.size() + count);
        bytes.append(chunk, 0, count);
    }
    if (stream.bad()) {
        failToRead(file);
    }
    return bytes;
}

std::string readBytes(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::is_directory(file, error)) {
        throw FileError(file, "", "this is a folder, not a file");
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        failToRead(file);
    }
    std::string bytes;
    // A pipe has no size, so the limit is checked again as the bytes come.
    if (const std::uintmax_t size = std::filesystem::file_size(file, error); !error) {
        checkFileSize(file, size);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    return withRestOf(stream, file, std::move(bytes));
}

} // namespace

FileError::FileError(const std::filesystem::path& file, std::string_view place, std::string_view cause)
    : std::runtime_error(describeFailure(file, place, cause)) {}

std::string readFile(const std::filesystem::path& file) {
    return refusingOverload(file, [&] { return readBytes(file); });
}

std::string readTextFile(const std::filesystem::path& file) {
    return refusingOverload(file, [&] { return decodeText(readBytes(file)); });
}

std::string readTextStream(std::istream& stream, const std::filesystem::path& name) {
    return refusingOverload(name, [&] { return decodeText(withRestOf(stream, name, {})); });
}

void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes) {
    AtomicFile output(file);
    output.write(bytes);
    output.commit();
}

std::filesystem::path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string utf8FromPath(const std::filesystem::path& path) {
#ifdef _WIN32
    // MinGW's generic form drops one of the two slashes that start a network path.
    std::u8string text = path.u8string();
    std::ranges::replace(text, u8'\\', u8'/');
#else
    const std::u8string text = path.generic_u8string();
#endif
    return {text.begin(), text.end()};
}

} // namespace zonesmith
