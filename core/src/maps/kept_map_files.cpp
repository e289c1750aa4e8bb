#include "zonesmith/maps/submaps.h"

#include "zonesmith/base/file_stamp.h"
#include "zonesmith/base/progress.h"

#include <future>
#include <map>
#include <mutex>

namespace zonesmith {
namespace {

struct KeptRoots {
    using Root = std::shared_future<std::shared_ptr<const Value>>;

    std::mutex mutex;
    std::size_t keepers = 0;
    std::map<std::pair<std::filesystem::path, std::string>, Root> roots;
};

KeptRoots& keptRoots() {
    static KeptRoots kept;
    return kept;
}

} // namespace

KeptMapFiles::KeptMapFiles() {
    const std::scoped_lock lock(keptRoots().mutex);
    ++keptRoots().keepers;
}

KeptMapFiles::~KeptMapFiles() {
    const std::scoped_lock lock(keptRoots().mutex);
    if (--keptRoots().keepers == 0) {
        keptRoots().roots.clear();
    }
}

std::shared_ptr<const Value> KeptMapFiles::valueOf(const std::filesystem::path& file,
                                                   const std::function<Value()>& parse) {
    // Whoever needs it first parses it, and the others wait. One caller's Cancel must not become the result for all.
    KeptRoots::Root root = std::async(std::launch::deferred, [parse] {
        const Progress pastCancelling;
        const ProgressScope scope(pastCancelling);
        return std::make_shared<const Value>(parse());
    });
    if (const std::scoped_lock lock(keptRoots().mutex); keptRoots().keepers > 0) {
        root = keptRoots().roots.try_emplace({file, stampOfFile(file)}, root).first->second;
    }
    return root.get();
}

} // namespace zonesmith
