#include "../text_pattern.h"
#include "evidence.h"
#include "zonesmith/maps/matching.h"

#include <map>
#include <set>

namespace zonesmith::doors {
namespace {

/// A way to read a value as a level, and the suspects for which that gives another level.
struct Lead {
    DoorConvention convention;
    std::vector<const Suspect*> hits;
    std::size_t looseHits = 0;
};

constexpr std::string_view wordBreaks = " \t\r\n,;:|#()[]\"'=@>";

std::string stemOfNumbered(const std::string& source) {
    return source.substr(0, source.find_last_not_of("0123456789") + 1);
}

std::vector<std::string_view> wordsOfText(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(wordBreaks); start != std::string_view::npos;) {
        const std::size_t end = std::min(text.size(), text.find_first_of(wordBreaks, start));
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(wordBreaks, end);
    }
    return words;
}

std::string verbsOf(std::string_view pattern) {
    return std::string(commandOf(pattern.substr(pattern.starts_with('*') ? 1 : 0)));
}

/// The pattern for what follows a level's name in a text: a position, a place, or anything.
std::string patternAfterLevel(std::string_view rest) {
    const auto takeRun = [&](bool ofBreaks) {
        const std::size_t length =
            std::min(rest.size(), ofBreaks ? rest.find_first_not_of(wordBreaks) : rest.find_first_of(wordBreaks));
        const std::string run(rest.substr(0, length));
        rest.remove_prefix(length);
        return run;
    };
    const auto tight = [](const std::string& run) {
        return trimmed(run).empty() ? run.substr(0, 1) : std::string(trimmed(run));
    };
    std::string before = takeRun(true);
    const std::string first = takeRun(false);
    const std::string between = takeRun(true);
    const std::string second = takeRun(false);
    if (numberOf(first) && numberOf(second)) {
        return tight(before) + "{x}" + tight(between) + "{y}*";
    }
    if (first.empty()) {
        return before;
    }
    return before + (between.empty() ? "{place}" : "{place}*");
}

class LevelLeads {
public:
    explicit LevelLeads(Evidence& evidence) : evidence_(&evidence) {
        noteFamilies();
        noteFormsOfNames();
        noteKeysOfMaps();
        for (const Suspect& suspect : evidence.suspects) {
            for (const Sourced& one : suspect.isTaken ? std::span<const Sourced>() : suspect.values) {
                follow(suspect, one);
            }
        }
    }

    std::vector<DoorConvention> best() {
        constexpr std::size_t mostTried = 40;
        std::vector<const Lead*> leads;
        for (const auto& [key, lead] : leads_) {
            if (isPlausible(lead)) {
                leads.push_back(&lead);
            }
        }
        std::ranges::stable_sort(leads, std::greater(), [](const Lead* lead) { return lead->hits.size(); });
        std::vector<std::pair<double, DoorConvention>> scored;
        for (const Lead* lead : std::span(leads).first(std::min(leads.size(), mostTried))) {
            if (auto judged = judge(*lead)) {
                scored.push_back(std::move(*judged));
            }
        }
        std::ranges::stable_sort(scored, std::greater(), &decltype(scored)::value_type::first);
        std::vector<DoorConvention> conventions;
        for (auto& [score, convention] : scored) {
            // Numbers count in one way.
            const auto isRival = [&, &own = convention](const DoorConvention& other) {
                return other.level == own.level && other.match == own.match && other.pattern == own.pattern;
            };
            if (std::ranges::none_of(conventions, isRival)) {
                conventions.push_back(std::move(convention));
            }
        }
        // "{level}" alone would take "cave:door" for a level that is missing.
        for (auto whole = conventions.begin(); whole != conventions.end(); ++whole) {
            if (whole->pattern.empty()) {
                std::stable_partition(whole, conventions.end(), [source = whole->level](const DoorConvention& one) {
                    return one.level == source && !one.pattern.empty();
                });
            }
        }
        return conventions;
    }

private:
    /// Scripts keep their lines in "act1", "act2" and so on.
    void noteFamilies() {
        for (const Suspect& suspect : evidence_->suspects) {
            for (const Sourced& one : suspect.values) {
                if (std::string stem = stemOfNumbered(one.source); stem != one.source && !stem.empty()) {
                    families_[std::move(stem)].insert(one.source);
                }
            }
        }
    }

    void noteFormsOfNames() {
        std::map<std::string, std::size_t> counts;
        const std::size_t levels = evidence_->game().levels.size();
        for (std::size_t level = 0; level < levels; ++level) {
            for (const auto& [value, form] : formsOf(evidence_->directory.mapNameOf(level))) {
                ++counts[form];
            }
        }
        for (const auto& [form, count] : counts) {
            if (count >= 2 && 3 * count >= levels) {
                nameForms_.push_back(form);
            }
        }
    }

    /// The properties that tell maps apart.
    void noteKeysOfMaps() {
        std::map<std::string, std::pair<std::size_t, std::set<std::string>>> values;
        for (const GameLevel& one : evidence_->game().levels) {
            if (one.level && one.level->settings.map) {
                for (const Member& property : one.level->settings.map->seen.facts.map.properties) {
                    ++values[property.name].first;
                    values[property.name].second.insert(textOf(property.value));
                }
            }
        }
        for (const auto& [name, found] : values) {
            const auto& [count, distinct] = found;
            if (distinct.size() >= 2 && 10 * distinct.size() >= 8 * count &&
                3 * count >= evidence_->game().levels.size() && !evidence_->says(name, Meaning::Unrelated)) {
                mapKeys_.push_back(name);
            }
        }
    }

    void note(const Suspect& suspect, std::optional<std::size_t> level, DoorConvention convention) {
        if (!level || level == suspect.level) {
            return;
        }
        Lead& lead = leads_[{convention.level, convention.pattern, convention.levelName, convention.levelKey,
                             convention.levelBy, convention.firstNumber}];
        lead.looseHits += convention.isLoose ? 1 : 0;
        lead.convention = std::move(convention);
        if (lead.hits.empty() || lead.hits.back() != &suspect) {
            lead.hits.push_back(&suspect);
        }
    }

    bool followName(const Suspect& suspect, std::string_view name, DoorConvention convention) {
        const Directory& directory = evidence_->directory;
        std::optional<std::size_t> level = directory.levelSpelled(name, suspect.level, false);
        if (!level) {
            level = directory.levelSpelled(name, suspect.level, convention.isLoose = true);
        }
        note(suspect, level, std::move(convention));
        return level.has_value();
    }

    void follow(const Suspect& suspect, const Sourced& one) {
        constexpr std::size_t longest = 300;
        const std::string whole = textOf(one.value);
        const std::string text(trimmed(whole));
        const bool saysWhere =
            evidence_->says(one.source, Meaning::Destination) || evidence_->says(one.source, Meaning::Door) ||
            (evidence_->says(one.source, Meaning::Level) && evidence_->isCalled(suspect.thing, Meaning::Door));
        const std::optional<double> number = numberOf(one.value);
        // Any count or size could be taken for a level's number.
        const bool isRank =
            evidence_->wordsOf(one.source).count() == 1 && evidence_->says(one.source, Meaning::Level) &&
            !evidence_->isCalled(suspect.thing, Meaning::Door) && !evidence_->isCalled(suspect.thing, Meaning::Exit);
        if (text.empty() || text.size() > longest || (number && (!saysWhere || isRank))) {
            return;
        }
        if (followName(suspect, text, {.level = one.source})) {
            return;
        }
        for (const std::string& key : mapKeys_) {
            note(suspect, evidence_->directory.levelWith(key, text, false),
                 {.level = one.source, .levelBy = LevelBy::Property, .levelKey = key});
        }
        for (const std::string& form : saysWhere ? nameForms_ : std::vector<std::string>()) {
            followName(suspect, std::string(form).replace(form.find("{}"), 2, text),
                       {.level = one.source, .levelName = form});
        }
        if (!number) {
            followWords(suspect, one.source, text);
            followJoinedWords(suspect, one.source, text);
            return;
        }
        for (const int first : {0, 1}) {
            note(suspect, evidence_->directory.levelNumbered(*number - first, suspect.level),
                 {.level = one.source, .levelBy = LevelBy::Number, .firstNumber = first});
        }
    }

    void followWords(const Suspect& suspect, const std::string& source, std::string_view text) {
        constexpr std::size_t mostArguments = 3;
        const auto family = families_.find(stemOfNumbered(source));
        const std::string sources =
            family != families_.end() && family->second.size() > 1 ? patternFor(family->first) + '*' : source;
        const std::vector<std::string_view> words = wordsOfText(text);
        const auto startOf = [&](std::size_t word) {
            return static_cast<std::size_t>(words[word].data() - text.data());
        };
        // In a script of several statements, the one that counts starts with a word for a door.
        std::size_t verb = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string_view name = words[i];
            if (i > verb + mostArguments || name.size() == text.size() || numberOf(std::string(name)) ||
                !evidence_->directory.levelSpelled(name, suspect.level, true)) {
                const bool startsStatement =
                    i > 0 && text.substr(startOf(i - 1), startOf(i) - startOf(i - 1)).find_first_of(";\n") !=
                                 std::string_view::npos;
                verb = startsStatement && evidence_->says(std::string(name), Meaning::Door) ? i : verb;
                continue;
            }
            const std::string_view next = i + 1 < words.size() ? words[i + 1] : "";
            if (withoutSuffix(next) != next && evidence_->directory.levelSpelled(next, suspect.level, false)) {
                return; // It is a list of maps.
            }
            const std::size_t from = verb == 0 ? 0 : startOf(verb);
            const auto between = [&](std::size_t start, std::size_t end) {
                return std::string(text.substr(start, end - start));
            };
            std::string pattern = verb == 0 ? "" : "*";
            if (i >= verb + 2 && numberOf(std::string(words[i - 2])) && numberOf(std::string(words[i - 1]))) {
                pattern += between(from, startOf(i - 2)) + "{x}" +
                           between(startOf(i - 2) + words[i - 2].size(), startOf(i - 1)) + "{y}" +
                           between(startOf(i - 1) + words[i - 1].size(), startOf(i)) + "{level}*";
            } else {
                pattern +=
                    between(from, startOf(i)) + "{level}" + patternAfterLevel(text.substr(startOf(i) + name.size()));
            }
            followName(suspect, name, {.level = sources, .pattern = std::move(pattern)});
            return;
        }
    }

    /// "to_cave", "exitToCave" and "cave-door".
    void followJoinedWords(const Suspect& suspect, const std::string& source, const std::string& text) {
        constexpr std::size_t longest = 60;
        const auto isMark = [](char letter) { return letter == '_' || letter == '-' || letter == '.'; };
        for (std::size_t cut = 2; cut < text.size() && text.size() <= longest && source.starts_with('@'); ++cut) {
            const bool isHump = text[cut] >= 'A' && text[cut] <= 'Z' && text[cut - 1] >= 'a' && text[cut - 1] <= 'z';
            const std::string head = text.substr(0, cut);
            const std::string tail = text.substr(cut);
            if ((isHump || isMark(head.back())) && evidence_->directory.levelSpelled(tail, suspect.level, true)) {
                followName(suspect, tail, {.level = source, .pattern = head + "{level}"});
                return;
            }
            if ((isHump || isMark(tail.front())) && evidence_->says(tail, Meaning::Door) &&
                evidence_->wordsOf(tail).count() == 1) {
                followName(suspect, head, {.level = source, .pattern = "{level}" + tail});
            }
        }
    }

    [[nodiscard]] bool areMostCalled(const Lead& lead, Meaning meaning) const {
        const auto count = std::ranges::count_if(
            lead.hits, [&](const Suspect* one) { return evidence_->isCalled(one->thing, meaning); });
        return 2 * static_cast<std::size_t>(count) > lead.hits.size();
    }

    /// Whether some word says that these are doors.
    [[nodiscard]] bool isSaidToLead(const Lead& lead) const {
        const DoorConvention& how = lead.convention;
        return evidence_->says(how.level, Meaning::Destination) || evidence_->says(how.level, Meaning::Door) ||
               evidence_->says(verbsOf(how.pattern), Meaning::Door) || areMostCalled(lead, Meaning::Door) ||
               areMostCalled(lead, Meaning::Exit);
    }

    [[nodiscard]] bool isPlausible(const Lead& lead) const {
        const DoorConvention& how = lead.convention;
        const std::string command = verbsOf(how.pattern);
        const guessing::Words& source = evidence_->wordsOf(how.level);
        const bool saysDoor = source.say(Meaning::Destination) || source.say(Meaning::Door);
        if (source.say(Meaning::Origin) || (source.say(Meaning::Unrelated) && !saysDoor) ||
            evidence_->says(command, Meaning::Unrelated) || evidence_->says(command, Meaning::Origin) ||
            evidence_->says(command, Meaning::Spawn)) {
            return false;
        }
        // A spawn point names the level that a body comes from.
        if (areMostCalled(lead, Meaning::Spawn) && !areMostCalled(lead, Meaning::Door) && !source.say(Meaning::Door) &&
            command.empty() && (!saysDoor || source.say(Meaning::Level))) {
            return false;
        }
        // An enemy or a quest may name its home.
        if (command.empty() && !source.say(Meaning::Door) && !areMostCalled(lead, Meaning::Door) &&
            2 * static_cast<std::size_t>(std::ranges::count_if(
                    lead.hits, [&](const Suspect* one) { return evidence_->says(one->thing.type, Meaning::Actor); })) >
                lead.hits.size()) {
            return false;
        }
        const bool hasPosition = how.pattern.find("{x}") != std::string::npos;
        if (!trimmed(command).empty()) {
            const std::string verb = command.substr(0, command.find_first_of(wordBreaks));
            return evidence_->says(verb, Meaning::Door) || evidence_->says(verb, Meaning::Destination) ||
                   (hasPosition && trimmed(command).find(' ') == std::string_view::npos);
        }
        // A name such as "cave chest" only mentions a level.
        if (!how.pattern.empty() && !hasPosition &&
            (how.level.starts_with('@') ? how.pattern.starts_with("{level} ") || !isSaidToLead(lead) : !saysDoor)) {
            return false;
        }
        return isSaidToLead(lead) || hasPosition || lead.hits.size() >= 2;
    }

    /// From the widest to the narrowest: what nearly all of the hits have in common.
    [[nodiscard]] std::vector<Match> matchesFor(const Lead& lead) const {
        const auto commonest = [&](auto valueOf) {
            std::map<std::string, std::size_t> counts;
            for (const Suspect* hit : lead.hits) {
                ++counts[valueOf(hit->thing)];
            }
            const auto& [value, count] =
                *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
            return !value.empty() && 10 * count >= 8 * lead.hits.size() ? std::optional(patternFor(value))
                                                                        : std::nullopt;
        };
        const std::string& source = lead.convention.level;
        std::vector<Match> matches;
        // Every object has a name and a class.
        if (!source.starts_with('@') || !lead.convention.pattern.empty()) {
            matches.emplace_back();
        }
        for (const Match& match :
             {Match{.type = source == sources::type ? std::nullopt
                                                    : commonest([](const Thing& one) { return one.type; })},
              Match{.name = source == sources::name ? std::nullopt
                                                    : commonest([](const Thing& one) { return one.name; })},
              Match{.layer = commonest([](const Thing& one) { return one.layer; })}}) {
            if (match != Match()) {
                matches.push_back(match);
            }
        }
        return matches;
    }

    /// With a score, unless too few of the objects that it would make doors lead anywhere.
    std::optional<std::pair<double, DoorConvention>> judge(const Lead& lead) {
        const bool isSaid = isSaidToLead(lead);
        std::optional<std::pair<double, DoorConvention>> best;
        double bestShare = 0;
        for (const Match& match : matchesFor(lead)) {
            DoorConvention how = lead.convention;
            how.match = match;
            how.isLoose = isHabit(lead.looseHits, lead.hits.size());
            how.skipsEmpty = true;
            const Trial trial = evidence_->tryOut(how);
            const auto found = std::ranges::count_if(trial.links, [](const Link& link) { return link.to.has_value(); });
            const auto away = static_cast<double>(trial.countAway());
            const auto returns = static_cast<double>(trial.countReturns());
            const double share =
                static_cast<double>(found) / static_cast<double>(std::max<std::size_t>(trial.links.size(), 1));
            // With no word for it, the evidence is that the values make a map which can be walked both ways.
            const bool isEnough =
                isSaid ? share >= 0.3 : share >= 0.7 && 2 * away > static_cast<double>(found) && 2 * returns >= away;
            // A narrower match must earn its place, or it would hide doors that are broken.
            if (away > 0 && isEnough && (!best || share > bestShare + 0.25)) {
                how.skipsEmpty = false;
                bestShare = share;
                const double plainness = how.levelBy == LevelBy::Name       ? 1.1
                                         : how.levelBy == LevelBy::Property ? 1.05
                                                                            : 1;
                best.emplace((away + returns) * plainness * (how.level.starts_with('@') ? 0.8 : 1), std::move(how));
            }
        }
        return best;
    }

    Evidence* evidence_;
    std::map<std::string, std::set<std::string>> families_;
    std::vector<std::string> nameForms_;
    std::vector<std::string> mapKeys_;
    std::map<std::tuple<std::string, std::string, std::string, std::string, LevelBy, int>, Lead> leads_;
};

/// Doors that plainly name a level or a scene, though none of those is a map.
std::vector<DoorConvention> proposeByWordsAlone(Evidence& evidence) {
    std::map<std::string, std::size_t> counts;
    for (const Suspect& suspect : evidence.suspects) {
        for (const Sourced& one :
             evidence.isCalled(suspect.thing, Meaning::Door) ? suspect.values : std::span<const Sourced>()) {
            const guessing::Words& words = evidence.wordsOf(one.source);
            if (words.say(Meaning::Level) && words.say(Meaning::Destination) && !words.say(Meaning::Origin) &&
                !one.value.text().empty() && !numberOf(one.value)) {
                ++counts[one.source];
            }
        }
    }
    if (counts.empty()) {
        return {};
    }
    return {{.level = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first}};
}

} // namespace

std::vector<DoorConvention> proposeWaysToLevels(Evidence& evidence) {
    const std::vector<DoorConvention> found = LevelLeads(evidence).best();
    return found.empty() && evidence.game().levels.size() > 1 ? proposeByWordsAlone(evidence) : found;
}

} // namespace zonesmith::doors
