#include "preferences.h"

#include "conversions.h"

#include <QSettings>

namespace zonesmith {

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

} // namespace zonesmith
