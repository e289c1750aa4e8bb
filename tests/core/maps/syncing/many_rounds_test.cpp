#include "suites.h"
#include "town.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/edits/zone_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"

#include <random>
#include <set>

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

/// Two designers, one in Tiled and one here, and an account of their work that owes nothing to the importer.
class Designers {
public:
    explicit Designers(unsigned seed) : random_(seed), hasIds_(seed % 3 != 0) {
        for (const char* name : {"Walls", "Triggers", "Audio"}) {
            town_.map.layers.push_back({hasIds_ ? ++lastLayerId_ : 0, name, {}, ++lastTruth_});
            for (int i = 0; i < 4; ++i) {
                addObject(town_.map.layers.back());
            }
        }
        for (int cell = 0; cell < 200 && seed % 2 == 0; ++cell) {
            town_.map.tiles[{below(40), below(30)}] = 1 + below(9);
        }
        town_.import();
        meetArrivals();
    }

    void playRound(bool inTiled) {
        for (int count = below(4); count > 0; --count) {
            editLevel();
        }
        if (inTiled) {
            QVERIFY(editMapInTiled());
        } else {
            editMap();
            town_.saveMap();
        }
        const bool lags = town_.codes().contains("out-of-date");
        QCOMPARE(town_.importFile().takesAnything(), lags);
        meetArrivals();
        verifyObjects();
        verifyOwnWork();
        const std::string once = town_.text();
        QVERIFY(!town_.importFile().takesAnything());
        QCOMPARE(town_.text(), once);
    }

private:
    /// Of one map object.
    struct Account {
        std::string id;
        bool isDeleted = false;
        bool isReferredTo = false;
        std::string note;     ///< The designer's value of a property that the map may set too.
        bool isRound = false; ///< The designer made it a circle.
    };

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    template <class T> T& anyOf(std::vector<T>& items) { return items[random_() % items.size()]; }
    std::string freshName() { return "n" + std::to_string(++lastTruth_); }

    /// Never where another object is or was, so that the account can find its zone.
    Box freshBox(Vec2 size) {
        const int place = places_++;
        const int row = place / 12;
        const Vec2 corner = Vec2{48.0 * (place % 12), 48.0 * row} + offset_;
        return {corner, corner + size};
    }

    void addObject(TownLayer& layer) {
        layer.objects.push_back({.id = hasIds_ ? ++lastId_ : 0,
                                 .name = below(2) == 0 ? freshName() : "",
                                 .box = freshBox({16, 16}),
                                 .truth = ++lastTruth_});
    }

    void renumber(bool shuffles) {
        std::vector<int*> ids;
        lastLayerId_ = town_.map.tiles.empty() ? 0 : 1;
        for (TownLayer& layer : town_.map.layers) {
            layer.id = ++lastLayerId_;
            for (TownObject& object : layer.objects) {
                ids.push_back(&object.id);
            }
        }
        lastId_ = 0;
        for (int* id : ids) {
            *id = ++lastId_;
        }
        for (std::size_t i = ids.size(); shuffles && i > 1; --i) {
            std::swap(*ids[i - 1], *ids[random_() % (i - 1)]);
        }
        hasIds_ = true;
    }

    void editObject(TownLayer& layer) {
        const auto one = layer.objects.begin() + below(static_cast<int>(layer.objects.size()));
        // With neither a name nor an id, only its place says which object this is.
        const bool isKnown = hasIds_ || !one->name.empty();
        switch (below(7)) {
        case 0: one->box = isKnown ? freshBox(one->box.max - one->box.min) : one->box; break;
        case 1: one->box.max.x = one->box.min.x + 8 + below(24); break;
        case 2: one->name = freshName(); break;
        case 3: one->properties["note"] = freshName(); break;
        case 4: addObject(layer); break;
        default:
            if (layer.objects.size() > 3) {
                TownObject leaving = std::move(*one);
                layer.objects.erase(one);
                if (below(2) == 0) {
                    anyOf(town_.map.layers).objects.push_back(std::move(leaving));
                }
            }
        }
    }

    void editMap() {
        const int kind = below(10);
        if (kind == 0) {
            renumber(true);
        } else if (kind == 1) {
            const int across = below(4);
            const int down = below(4);
            town_.map.resize(town_.map.columns + across + 1, town_.map.rows + down, across, down);
            offset_ = offset_ + Vec2{16.0 * across, 16.0 * down};
        }
        // Without ids, one object can bear only so many changes at once.
        for (int count = kind == 0 ? 0 : hasIds_ ? 1 + below(3) : 1; count > 0; --count) {
            editObject(anyOf(town_.map.layers));
        }
        if (below(4) == 0) {
            anyOf(town_.map.layers).name = freshName();
        }
    }

    bool editMapInTiled() {
        town_.saveMap();
        if (!hasIds_) {
            renumber(false);
        }
        const int number = below(3);
        TownLayer& layer = town_.map.layers[static_cast<std::size_t>(number)];
        TownObject& object = layer.objects.front();
        layer.name = freshName();
        object.properties["note"] = freshName();
        object.box.max.y = object.box.min.y + 8 + below(24);
        return town_.editInTiled("var layer = map.layerAt(" +
                                 std::to_string(number + (town_.map.tiles.empty() ? 0 : 1)) + "); layer.name = '" +
                                 layer.name + "'; var one = layer.objectAt(0);" + "one.setProperty('note', '" +
                                 object.properties["note"] + "'); one.height = " + std::to_string(object.box.height()));
    }

    void editLevel() {
        TownLayer& layer = anyOf(town_.map.layers);
        Account& account = accounts_.at(anyOf(layer.objects).truth);
        if (account.isDeleted) {
            return;
        }
        const Slot slot = *town_.level.zones.find(account.id);
        const Zone zone = town_.level.zones[slot];
        town_.edit([&](Edit& edit) {
            switch (below(8)) {
            case 0: edit.zones.modify(slot).properties.set("note", account.note = freshName()); break;
            case 1:
                edit.zones.modify(slot).shape = Shape::circle(boundsOf(zone.shape).center(), 3);
                account.isRound = true;
                break;
            case 2:
                edit.probes.add(
                    {.id = "probe" + freshName(), .name = std::to_string(truthOf(account)), .outside = {zone.id}});
                account.isReferredTo = true;
                break;
            case 3:
                if (!account.isReferredTo && hasIds_ && deletions_++ < 3) {
                    edits::removeZones(edit, {&slot, 1});
                    account.isDeleted = true;
                }
                break;
            case 4: edits::changeZoneId(edit, slot, account.id = freshName()); break;
            case 5: edits::renameLayer(edit, zone.layer, freshName()); break;
            case 6:
                edit.settings().exports.push_back(
                    {.path = town_.path(freshName() + ".json"), .layers = std::vector{zone.layer}});
                exportedLayers_.push_back(layer.truth);
                break;
            default:
                drawn_.emplace_back(freshName(), Vec2{-40.0 - below(500), -40});
                edit.zones.add({.id = drawn_.back().first, .shape = Shape::circle(drawn_.back().second + offset_, 2)});
            }
        });
    }

    [[nodiscard]] int truthOf(const Account& account) const {
        return std::ranges::find_if(accounts_, [&](const auto& entry) { return &entry.second == &account; })->first;
    }

    void meetArrivals() {
        for (const TownLayer& layer : town_.map.layers) {
            for (const TownObject& object : layer.objects) {
                const bool isNew = !accounts_.contains(object.truth);
                town_.level.zones.forEach([&](Slot, const Zone& zone) {
                    if (isNew && zone.shape == Shape::rect(object.box)) {
                        accounts_[object.truth].id = zone.id;
                    }
                });
                QVERIFY(accounts_.contains(object.truth));
            }
        }
    }

    /// The designer's values are in the zone, or else a finding offers them.
    void verifyEdits(const Account& account, const Zone& zone, const QString& codes) const {
        if (!overruledIn(zone.origin).empty()) {
            QVERIFY(codes.contains("edit-overruled"));
        }
        Zone restored = zone;
        restoreOverruled(restored);
        const auto hasNote = [&](const Zone& one) { return Value(one.properties)["note"].text() == account.note; };
        QVERIFY(account.note.empty() || hasNote(zone) || hasNote(restored));
        QVERIFY(!account.isRound || zone.shape.kind == ShapeKind::Circle || restored.shape.kind == ShapeKind::Circle);
    }

    void verifyObjects() {
        const Level& level = town_.level;
        const QString codes = town_.codes();
        std::set<int> inMap;
        std::size_t zones = drawn_.size();
        for (const TownLayer& layer : town_.map.layers) {
            for (const TownObject& object : layer.objects) {
                inMap.insert(object.truth);
                const Account& account = accounts_.at(object.truth);
                if (account.isDeleted) {
                    continue;
                }
                ++zones;
                QVERIFY(level.zones.find(account.id));
                const Zone& zone = level.zones[*level.zones.find(account.id)];
                QVERIFY(!departureOf(zone.origin));
                QCOMPARE(zone.name, object.name);
                QVERIFY(account.isRound ? object.box.contains(boundsOf(zone.shape).center())
                                        : zone.shape == Shape::rect(object.box));
                verifyEdits(account, zone, codes);
                for (std::size_t i = 0; i < exportedLayers_.size(); ++i) {
                    QCOMPARE(level.settings.exports[i].takesLayer(zone.layer), exportedLayers_[i] == layer.truth);
                }
            }
        }
        for (const auto& [truth, account] : accounts_) {
            const bool hasWork = account.isReferredTo || account.isRound || !account.note.empty() ||
                                 (account.id.starts_with('n') && account.id.size() < 10);
            if (!inMap.contains(truth) && !account.isDeleted && hasWork) {
                ++zones;
                QVERIFY(level.zones.find(account.id));
                const Zone& zone = level.zones[*level.zones.find(account.id)];
                QVERIFY(departureOf(zone.origin) && codes.contains("gone-from-map"));
                verifyEdits(account, zone, codes);
            }
        }
        QCOMPARE(level.zones.size(), zones);
    }

    void verifyOwnWork() {
        const Level& level = town_.level;
        for (const auto& [id, at] : drawn_) {
            QCOMPARE(level.zones[*level.zones.find(id)].shape.center, at + offset_);
        }
        level.probes.forEach([&](Slot, const Probe& probe) {
            QCOMPARE(probe.outside, std::vector{accounts_.at(std::stoi(probe.name)).id});
        });
    }

    std::mt19937 random_;
    Town town_;
    bool hasIds_;
    int lastId_ = 0;
    int lastLayerId_ = 1;
    int lastTruth_ = 0;
    int places_ = 0;
    int deletions_ = 0;
    Vec2 offset_;
    std::map<int, Account> accounts_;
    std::vector<int> exportedLayers_; ///< For each export target.
    std::vector<std::pair<std::string, Vec2>> drawn_;
};

} // namespace

class ManyRoundsTest : public QObject {
    Q_OBJECT

    static void play(unsigned firstSeed, unsigned seeds, int roundsPerTiledRound) {
        for (unsigned seed = firstSeed; seed < firstSeed + seeds; ++seed) {
            Designers designers(seed);
            for (int round = 1; round <= 30; ++round) {
                designers.playRound(round % roundsPerTiledRound == 0);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1, round %2").arg(seed).arg(round)));
            }
        }
    }

private Q_SLOTS:
    void nothingIsLostInSilence() { play(1, std::max(18, qEnvironmentVariableIntValue("ZONESMITH_SEEDS")), 1000); }

    void norWhenTiledMakesTheEdits() {
        if (!hasTiled()) {
            QSKIP("Needs Tiled.");
        }
        play(1000, 6, 5);
    }
};

ZONESMITH_SUITE(ManyRoundsTest)
#include "many_rounds_test.moc"
