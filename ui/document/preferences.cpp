#include "preferences.h"

#include "conversions.h"
#include "zonesmith/model/settings.h"

#include <QSettings>
#include <algorithm>

namespace zonesmith {
namespace {

std::filesystem::path gameOfLevel(const Settings& level) {
    if (level.project) {
        return level.project->file;
    }
    return level.map ? level.map->file.parent_path() : std::filesystem::path();
}

} // namespace

bool Preferences::isOn(const Option& option) const {
    const auto [entry, isNew] = known_.try_emplace(option.key);
    if (isNew) {
        entry->second = QSettings().value("options/" + toQt(option.key), option.byDefault).toBool();
    }
    return entry->second;
}

void Preferences::set(const Option& option, bool on) {
    if (isOn(option) != on) {
        known_[option.key] = on;
        QSettings().setValue("options/" + toQt(option.key), on);
        Q_EMIT changed();
    }
}

const std::set<std::string>& Preferences::hiddenMapLayers(const Settings& level) const {
    const auto [entry, isNew] = hiddenMapLayers_.try_emplace(gameOfLevel(level));
    if (isNew) {
        for (const QString& name :
             QSettings().value("hiddenMapLayers").toMap().value(pathToQt(entry->first)).toStringList()) {
            entry->second.insert(name.toStdString());
        }
    }
    return entry->second;
}

void Preferences::showMapLayer(const Settings& level, const std::string& name, bool shown) {
    std::set<std::string> hidden = hiddenMapLayers(level);
    if (shown) {
        hidden.erase(name);
    } else {
        hidden.insert(name);
    }
    QStringList names;
    std::ranges::transform(hidden, std::back_inserter(names), toQt);
    QVariantMap all = QSettings().value("hiddenMapLayers").toMap();
    all[pathToQt(gameOfLevel(level))] = names;
    QSettings().setValue("hiddenMapLayers", all);
    hiddenMapLayers_[gameOfLevel(level)] = std::move(hidden);
    Q_EMIT changed();
}

} // namespace zonesmith
