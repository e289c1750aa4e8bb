#include "flag_names.h"

#include "conversions.h"
#include "document.h"
#include "project_session.h"
#include "zonesmith/model/flags.h"

#include <algorithm>
#include <set>

namespace zonesmith {

QStringList knownFlags(const Document& document) {
    std::set<std::string> flags;
    const auto add = [&](const std::vector<std::string>& more) { flags.insert(more.begin(), more.end()); };
    const auto addLevel = [&](const Level& level) {
        add(level.settings.rules.setByCode);
        forEachLogic(level, [&](Slot, const Logic& logic) {
            for (const auto* list : {&logic.required, &logic.unless, &logic.sets, &logic.clears}) {
                add(*list);
            }
        });
    };
    addLevel(document.level());
    if (const std::optional<ProjectLink>& link = document.level().settings.project) {
        add(link->rules.setByCode);
    }
    const ProjectSession* session = document.project();
    if (const std::optional<std::size_t> own = session ? session->levelOf(document) : std::nullopt) {
        for (std::size_t number = 0; const GameLevel& other : session->game().levels) {
            if (number++ != *own && other.level) {
                addLevel(*other.level);
            }
        }
    }
    QStringList names;
    std::ranges::transform(flags, std::back_inserter(names), toQt);
    return names;
}

QString flagsText(const std::vector<std::string>& flags) {
    QStringList names;
    std::ranges::transform(flags, std::back_inserter(names), toQt);
    return names.join(", ");
}

std::vector<std::string> flagsFromText(const QString& text) {
    std::vector<std::string> flags;
    for (const QString& typed : text.split(u',')) {
        if (std::string flag = typed.trimmed().toStdString(); !flag.empty() && std::ranges::count(flags, flag) == 0) {
            flags.push_back(std::move(flag));
        }
    }
    return flags;
}

} // namespace zonesmith
