#include "zonesmith/import/import.h"

#include "origin.h"
#include "zonesmith/edits/zone_edits.h"
#include "zonesmith/format/files.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/level/references.h"
#include "zonesmith/progress.h"

#include <set>
#include <unordered_set>

namespace zonesmith {
namespace {

bool isChosen(const MapSource& source, const MapLayer& layer) {
    return std::ranges::find(source.layers, layer.key) != source.layers.end();
}

/// Brings one collection in step with the map's items.
template <class Item> class Merger {
public:
    Merger(const Collection<Item>& items, Draft<Item>& draft, ImportSummary& summary)
        : items_(&items), draft_(&draft), summary_(&summary) {
        items.forEach([&](Slot slot, const Item& item) {
            if (const std::string& object = mapObjectOf(item.origin); !object.empty()) {
                unmatched_.emplace(object, slot);
            }
        });
    }

    /// Leaves alone what came from `object`.
    void keep(const std::string& object) {
        if (unmatched_.erase(object) > 0) {
            kept_.insert(object);
        }
    }

    void take(Item fresh) {
        if (kept_.contains(fresh.id)) {
            return;
        }
        stampOrigin(fresh);
        const auto [first, last] = unmatched_.equal_range(fresh.id);
        if (first == last) {
            if (items_->find(fresh.id)) {
                fresh.id.clear();
            }
            draft_->add(std::move(fresh));
            ++summary_->added;
            return;
        }
        const Slot slot = first->second;
        if ((*items_)[slot].origin != fresh.origin) {
            // Pieces that were cut from it here give way when the map reshapes the whole.
            const Value* shape = (*items_)[slot].origin.find("shape");
            const bool reshaped = shape && *shape != Value(fresh.origin)["shape"];
            for (auto piece = first; piece != (reshaped ? std::next(first) : last); ++piece) {
                takeMapChanges(draft_->modify(piece->second), fresh);
            }
            ++summary_->updated;
            unmatched_.erase(first, reshaped ? std::next(first) : last);
        } else {
            unmatched_.erase(first, last);
        }
    }

    /// What came from the map once, and has not come this time.
    [[nodiscard]] std::vector<Slot> leftOver() const {
        std::vector<Slot> rest(unmatched_.size());
        std::ranges::transform(unmatched_, rest.begin(), [](const auto& entry) { return entry.second; });
        summary_->removed += rest.size();
        return rest;
    }

private:
    const Collection<Item>* items_;
    Draft<Item>* draft_;
    ImportSummary* summary_;
    std::multimap<std::string, Slot> unmatched_;
    std::set<std::string> kept_;
};

/// The map's fields replace those of the same name; the colour and other fields stay.
void takeType(Settings& settings, const ZoneType& fresh) {
    auto own = std::ranges::find(settings.types, fresh.name, &ZoneType::name);
    if (own == settings.types.end()) {
        if (fresh.name.empty() || settings.findType(fresh.name)) {
            return;
        }
        own = settings.types.insert(own, {.name = fresh.name, .color = fresh.color});
    }
    for (const Field& field : fresh.fields) {
        // A level file can't hold such a field. A zone keeps its value as a free property.
        if (field.name.empty()) {
            continue;
        }
        const auto same = std::ranges::find(own->fields, field.name, &Field::name);
        Field& target = same == own->fields.end() ? own->fields.emplace_back(field) : *same;
        target = {field.name, field.kind, field.defaultValue, target.required, field.choices, target.unknown};
    }
}

/// Notes in a zone's origin which of its references lead to things that stay in the map, and so are not broken.
class ReferenceNotes {
public:
    ReferenceNotes(const MapSource& source, const Map& map) : hasOtherParts_(!map.parts.empty()) {
        mapTypes_.types = map.types;
        for (const MapLayer& layer : map.layers) {
            objects_.insert(layer.objects.begin(), layer.objects.end());
            if (isChosen(source, layer)) {
                std::ranges::transform(layer.zones, std::inserter(taken_, taken_.end()), &Zone::id);
                std::ranges::transform(layer.probes, std::inserter(taken_, taken_.end()), &Probe::id);
            }
        }
    }

    void addTo(Zone& zone) const {
        Array left;
        forEachReference(mapTypes_, zone, [&](const Field&, const std::string& id) {
            // An LDtk entity may refer to one in a level that was not read.
            if (!taken_.contains(id) && (hasOtherParts_ || objects_.contains(id))) {
                left.emplace_back(id);
            }
        });
        if (!left.empty()) {
            zone.origin.set(leftInMapKey, std::move(left));
        }
    }

private:
    bool hasOtherParts_;
    Settings mapTypes_;
    std::unordered_set<std::string> objects_;
    std::unordered_set<std::string> taken_;
};

std::string countOf(std::size_t count, const std::string& kind) {
    if (count == 1) {
        return "1 " + kind;
    }
    return std::to_string(count) + ' ' + (kind.ends_with('y') ? kind.substr(0, kind.size() - 1) + "ies" : kind + 's');
}

std::vector<std::string> describeImport(const MapSource& source, const Map& map) {
    std::map<std::string, std::size_t> taken;
    std::map<std::string, std::size_t> left;
    std::size_t zones = 0;
    std::size_t probes = 0;
    std::size_t objects = 0;
    for (const MapLayer& layer : map.layers) {
        const bool chosen = isChosen(source, layer);
        for (const auto& [kind, count] : layer.counts) {
            (chosen ? taken : left)[kind] += count;
            objects += chosen ? count : 0;
        }
        zones += chosen ? layer.zones.size() : 0;
        probes += chosen ? layer.probes.size() : 0;
    }
    std::vector<std::string> lines;
    const auto list = [&](std::string line, const std::map<std::string, std::size_t>& counts) {
        for (const auto& [kind, count] : counts) {
            line += (line.back() == ':' ? " " : ", ") + countOf(count, kind);
        }
        if (!counts.empty()) {
            lines.push_back(line + '.');
        }
    };
    list("In the chosen layers:", taken);
    lines.push_back("They make " + countOf(zones, "zone") + " and " + countOf(probes, "probe") + '.');
    if (objects > zones + probes) {
        lines.push_back("Left in the backdrop, being no area or point: " + countOf(objects - zones - probes, "object") +
                        '.');
    }
    list("In layers that were not chosen:", left);
    return lines;
}

/// Updating without a level file would remove its zones, and the edits made to them.
void requireLevelFiles(const Map& map) {
    for (const MapWarning& warning : map.warnings) {
        if (warning.missing.extension() == ".ldtkl") {
            throw std::runtime_error(warning.message + "; restore it before importing again");
        }
    }
}

} // namespace

bool isMapFile(const std::filesystem::path& file) {
    const std::filesystem::path suffix = file.extension();
    if (suffix == ".zones") {
        return false;
    }
    return suffix == ".tmx" || suffix == ".tmj" || suffix == ".ldtk" ||
           readTextFile(file).find("\"zonesmith-") == std::string::npos;
}

std::vector<std::string> defaultLayerKeys(const Map& map) {
    std::vector<std::string> keys;
    for (const MapLayer& layer : map.layers) {
        if (layer.byDefault) {
            keys.push_back(layer.key);
        }
    }
    return keys;
}

ImportSummary importMap(Edit& edit, const MapSource& source, const Map& map) {
    ImportSummary summary{.lines = describeImport(source, map)};
    Settings& settings = edit.settings();
    settings.map = source;
    Merger zones(edit.level().zones, edit.zones, summary);
    Merger probes(edit.level().probes, edit.probes, summary);
    const ReferenceNotes references(source, map);
    std::set<std::string> usedTypes;
    for (const MapLayer& layer : map.layers) {
        if (!isChosen(source, layer)) {
            continue;
        }
        for (const std::string& object : layer.unresolved) {
            zones.keep(object);
            probes.keep(object);
        }
        for (std::size_t done = 0; Zone zone : layer.zones) {
            reportProgress(done++, layer.zones.size());
            zone.shape.split = judgeShape(zone.shape).verdict == Verdict::Concave;
            if (!settings.findLayer(zone.layer)) {
                settings.layers.push_back({.name = zone.layer});
            }
            usedTypes.insert(zone.type);
            references.addTo(zone);
            zones.take(std::move(zone));
        }
        for (const Probe& probe : layer.probes) {
            probes.take(probe);
        }
    }
    edits::removeZones(edit, zones.leftOver());
    for (const Slot probe : probes.leftOver()) {
        edit.probes.remove(probe);
    }
    if (summary.removed > 0) {
        requireLevelFiles(map);
    }
    for (const ZoneType& type : map.types) {
        if (usedTypes.contains(type.name)) {
            takeType(settings, type);
        }
    }
    return summary;
}

} // namespace zonesmith
