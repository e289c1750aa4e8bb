#include "zonesmith/maps/name_words.h"

#include "zonesmith/base/letter_case.h"

#include <algorithm>
#include <array>

namespace zonesmith::guessing {
namespace {

/// In the order of Meaning. A word also stands for its plural, one that ends in `*` for all that start so, and one
/// between stars for any name that holds it. Two words of a name count as one too: "one way".
constexpr auto vocabulary = std::to_array<std::string_view>({
    "*collision* *collid* colli coll colision* colisi* colisa* colisõ* colisã* colisor* colis kollis* kolizj* kolize "
    "solid solide solido sólido blocker blocking blocked blockage impass* unpass* unwalk* nowalk notwalkable "
    "nonwalkable hitbox physics *коллиз* *Коллиз* *碰撞* *衝突* *当たり* *충돌*",
    "wall obstacle obstacul* obstácul* obstruct* ostacol* hindernis* barrier boundary boundaries border block mur "
    "muro muri pared paredes parede wand wände waende muur muren mauer* *стен* *Стен* *препятств* *墙* *障碍* *壁* "
    "*벽*",
    "ground terrain land floor foreground solo suelo sol boden chao chão",
    "rock stone brick pipe dirt tree fence cliff crate ice metal",
    "walkable passable traversable canwalk canpass",
    "water liquid swim* agua eau wasser air empty none void floor grass path road background bg walkable bridge",
    "oneway* jumpthr* passthr* dropthr* fallthr* semisolid* softplatform* thinplatform* toponly",
    "platform plataforma plateforme plattform* ledge",
    "ladder climb* vine rope leiter* echelle échelle escada scala *лестниц* *梯*",
    "spike deadly kill* death lethal lava acid hazard instakill pincho espinho stachel* *шип*",
    "slope ramp incline",
    "sensor* issensor trigger* istrigger nav navigation* navmesh occlu*",
    "door doorway portal warp* teleport* exit entrance gate stair staircase transition checkpoint goal finish trigger "
    "event zone region sensor switch button lever trap save* puerta porta porte tür tuer sortie salida ausgang *двер* "
    "*门*",
    "dest destination target to goto link map level scene room warp* teleport* nextlevel targetmap",
    "spawn* start* player hero respawn entry",
    "enemy enemies npc mob monster character item pickup collect* coin gem key chest loot powerup entity entities "
    "actor "
    "interact* treasure",
    "patrol* path waypoint route track rail",
    "wall button lever switch sign torch window light lamp turret hint guide camera comment note secret hidden",
    "cond condition if when unless require* autorun",
    "deco decor* dekor* scenery sprite background back backdrop bg parallax foliage doodad ornament* shadow overlay "
    "cosmetic* "
    "detail image art",
    "door* portal* warp* teleport* tp exit* entrance* gateway stair* transition* transfer* transport* travel* "
    "passage* elevator tunnel goto changemap mapchange* changelevel levelchange* changescene changeroom loadmap "
    "loadlevel loadscene switchmap setmap puerta porta porte tür tuer sortie salida saida saída ausgang *двер* *门*",
    "exit goal finish* end levelend endlevel nextlevel victory win sortie salida ausgang",
    "map* level* lvl scene room stage world area tmx zone floor nivel niveau karte",
    "from origin source src previous prev last",
    "start* intro* first begin* tutorial main home hub entrance spawn town village overworld",
    "music song bgm sound sfx audio ambien* dialog* text message sign label title image texture sprite tileset "
    "background variable var flag quest respawn save* checkpoint cond condition*",
});

bool isDenial(std::string_view word) { return word == "no" || word == "non" || word == "not" || word == "without"; }

/// "nonBlocking2_walls" has non, blocking and walls.
std::vector<std::string> wordsIn(std::string_view name) {
    std::vector<std::string> words(1);
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool isUpper = name[i] >= 'A' && name[i] <= 'Z';
        const bool isLetter = isUpper || isLower(name[i]) || static_cast<unsigned char>(name[i]) > 127;
        if (!isLetter || (isUpper && i > 0 && isLower(name[i - 1]))) {
            words.emplace_back();
        }
        if (isLetter) {
            words.back() += lowerCaseLetter(name[i]);
        }
    }
    std::erase(words, "");
    return words;
}

bool fitsEntry(std::string_view entry, std::string_view word) {
    if (entry.starts_with('*')) {
        return word.find(entry.substr(1, entry.size() - 2)) != std::string_view::npos;
    }
    if (entry.ends_with('*')) {
        return word.starts_with(entry.substr(0, entry.size() - 1));
    }
    return word.starts_with(entry) && (word.size() == entry.size() || word.substr(entry.size()) == "s");
}

unsigned meaningsOf(std::string_view word) {
    static const auto entries = [] {
        std::vector<std::pair<std::string_view, unsigned>> all;
        for (unsigned meaning = 0; std::string_view list : vocabulary) {
            while (!list.empty()) {
                all.emplace_back(list.substr(0, list.find(' ')), 1U << meaning);
                list.remove_prefix(std::min(list.size(), all.back().first.size() + 1));
            }
            ++meaning;
        }
        return all;
    }();
    unsigned meanings = 0;
    for (const auto& [entry, meaning] : entries) {
        meanings |= (entry.front() == '*' || entry.front() == word.front()) && fitsEntry(entry, word) ? meaning : 0;
    }
    return meanings;
}

} // namespace

Words::Words(std::string_view name) {
    static_assert(vocabulary.size() == static_cast<std::size_t>(Meaning::Unrelated) + 1);
    constexpr std::size_t longestName = 100;
    const std::vector<std::string> words = wordsIn(name.substr(0, longestName));
    count_ = words.size();
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        unsigned meanings = meaningsOf(word);
        for (const std::string_view denial : {"non", "not", "no"}) {
            if (const unsigned denied = word.size() > denial.size() && word.starts_with(denial)
                                            ? meaningsOf(word.substr(denial.size()))
                                            : 0) {
                denied_ |= denied;
                meanings &= ~denied;
            }
        }
        (i > 0 && isDenial(words[i - 1]) ? denied_ : said_) |= meanings;
        if (i > 0) {
            said_ |= meaningsOf(words[i - 1] + words[i]) & ~meaningsOf(words[i - 1]) & ~meanings & ~denied_;
        }
    }
}

} // namespace zonesmith::guessing
