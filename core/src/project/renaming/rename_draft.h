#pragma once

#include "zonesmith/project/links.h"
#include "zonesmith/project/renaming.h"

#include <functional>
#include <set>

namespace zonesmith::renaming {

struct Refused {
    std::string why;
};

/// A game on its way through some renames, with the account of them. All its levels have been read.
class RenameDraft {
public:
    explicit RenameDraft(const Game& game);

    [[nodiscard]] const Game& game() const { return plan_.game; }
    [[nodiscard]] const Level& level(std::size_t number) const { return *game().levels[number].level; }
    [[nodiscard]] Project& project() { return *project_; }

    /// Any reference into the level ends with this.
    void edit(std::size_t number, const std::function<void(Edit&)>& editing);

    void tell(Rewording change) { plan_.changes.push_back(std::move(change)); }
    /// Does nothing for a zone or marker that is no object of the map. Returns whether it is listed.
    bool tellOfMap(Rewording change);
    void note(std::string sentence) { plan_.notes.push_back(std::move(sentence)); }

    [[nodiscard]] RenamePlan finish();

private:
    Game before_;
    std::shared_ptr<Project> project_;
    std::set<std::size_t> changedLevels_;
    RenamePlan plan_;
};

/// The link of the same door among `links` has the same end.
[[nodiscard]] bool stillLeadsThere(const Link& link, std::span<const Link> links);

[[nodiscard]] const Object& originAt(const Game& game, const Spot& spot);

// Each throws Refused.
void renameType(RenameDraft& draft, const Rename& rename);
void renameField(RenameDraft& draft, const Rename& rename);
void renameLevel(RenameDraft& draft, const Rename& rename);
void renamePlace(RenameDraft& draft, const Rename& rename);

} // namespace zonesmith::renaming
