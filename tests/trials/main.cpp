// Holds the player's routes to two opponents on seeded levels. Even seeds meet an independent brute-force simulation.
// Odd seeds are rough levels, and meet random play in the product's own simulation, which a proof never consults.
//
//     play_trials FIRST COUNT       prints each fault, and a tally
//     play_trials FIRST COUNT FILE  also saves the last level

#include "brute_force.h"
#include "trial_level.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/play/journey.h"
#include "zonesmith/play/simulation.h"

#include <iostream>
#include <random>

namespace zonesmith::trials {
namespace {

using play::Claim;
using play::Ruling;
using Kind = Claim::Kind;

constexpr std::array<std::string_view, 6> kindNames{"goal", "crossing", "order", "reach", "finish", "respawn"};

play::Setup setupFor(const Level& level) {
    return play::setupOf(gameOfOneLevel(std::make_shared<const Level>(level), "trial"), 0,
                         level.settings.rules.routes.front());
}

std::string idOf(const Level& level, ItemRef item) {
    return readItem(level, item, [](const auto& one) { return one.id; });
}

/// Plays on from `first` with inputs that change now and then.
Deeds playAtRandom(const Level& level, const play::Inputs& first, std::uint32_t seed) {
    constexpr int runs = 12;
    constexpr int ticks = 5000;
    std::mt19937 random(seed);
    const play::Setup setup = setupFor(level);
    Deeds deeds;
    for (int run = 0; run < runs; ++run) {
        play::Simulation game(setup);
        bool hasCrossed = false;
        bool hasKeyFired = false;
        const auto watch = [&] {
            for (const play::Happening& happening : game.happenings()) {
                const std::string id = happening.item ? idOf(level, *happening.item) : "";
                hasCrossed = hasCrossed || id == "trigger";
                if (happening.kind == play::Happening::Kind::Fire) {
                    deeds.touched.insert(id);
                    deeds.firesBeforeKey = deeds.firesBeforeKey || (id == "trigger" && !hasKeyFired);
                    hasKeyFired = hasKeyFired || id == "key";
                } else if (happening.kind == play::Happening::Kind::Goal) {
                    deeds.reachesGoal = true;
                    deeds.skipsTrigger = deeds.skipsTrigger || !hasCrossed;
                }
            }
            const Player& player = *level.settings.rules.player;
            level.probes.forEach([&](Slot, const Probe& marker) {
                const Vec2 away = marker.at - game.way().frames.back().at;
                if (std::abs(away.x) <= player.width / 2 && std::abs(away.y) <= player.height / 2) {
                    deeds.touched.insert(marker.id);
                }
            });
        };
        watch();
        for (const play::HeldInput& held : first) {
            for (std::uint32_t i = 0; i < held.ticks; ++i) {
                game.tick(held.input);
                watch();
            }
        }
        play::Input input;
        for (int tick = 0; tick < ticks && game.fate() == play::Fate::Playing; ++tick) {
            constexpr std::array leans{-1.0, -1.0, -0.3, 0.0, 0.6, 1.0, 1.0, 1.0};
            input.stick.x = random() % 25 == 0 ? leans[random() % leans.size()] : input.stick.x;
            input.stick.y = random() % 20 == 0 ? static_cast<double>(random() % 3) - 1 : input.stick.y;
            const bool holds = input.jump != play::Button::Up && random() % 25 != 0;
            input.jump = random() % 14 == 0 ? play::Button::Pressed : holds ? play::Button::Held : play::Button::Up;
            input.dashes = random() % 30 == 0;
            game.tick(input);
            watch();
        }
    }
    return deeds;
}

class Trial {
public:
    explicit Trial(std::uint32_t seed) : level(trialLevel(seed, seed % 2 == 1)), seed_(seed), isRough_(seed % 2 == 1) {}

    void run() {
        if (journey.startsInWall) {
            return;
        }
        BruteForce brute(level);
        const std::vector<BruteForce::State> resting =
            isRough_ ? std::vector<BruteForce::State>() : brute.explore(brute.start());
        const Deeds deeds = isRough_ ? playAtRandom(level, {}, seed_) : brute.deeds;
        for (const Claim& claim : journey.claims) {
            const bool isDone =
                claim.kind == Kind::Goal       ? deeds.reachesGoal
                : claim.kind == Kind::Crossing ? deeds.skipsTrigger
                : claim.kind == Kind::Order
                    ? deeds.firesBeforeKey
                    : claim.kind == Kind::Reach && deeds.touched.contains(idOf(level, *claim.subject->item));
            const bool isOfDeed = claim.kind == Kind::Goal || claim.kind == Kind::Reach;
            expect(!isDone || claim.ruling != (isOfDeed ? Ruling::Fails : Ruling::Holds), claim, "false proof");
            if (isTopDown() && !isRough_) {
                expect(claim.ruling != Ruling::Undecided, claim, "undecided from above");
                expect(claim.kind >= Kind::Finish ||
                           isDone == (claim.ruling == (isOfDeed ? Ruling::Holds : Ruling::Fails)),
                       claim, "unreal way");
            }
            if (claim.way) {
                checkWay(claim);
            } else if (claim.kind == Kind::Finish && claim.ruling == Ruling::Holds) {
                checkThatAllCanFinish(claim, resting);
            }
        }
    }

    Level level;
    play::Journey journey = play::answerJourney(setupFor(level));
    int faults = 0;

private:
    [[nodiscard]] const Rules& rules() const { return level.settings.rules; }
    [[nodiscard]] bool isTopDown() const { return rules().player->movement == Movement::TopDown; }

    void expect(bool holds, const Claim& claim, std::string_view fault) {
        if (!holds) {
            ++faults;
            std::cout << "seed " << seed_ << ": " << fault << " of " << kindNames[static_cast<std::size_t>(claim.kind)]
                      << (claim.subject && claim.subject->item ? ' ' + idOf(level, *claim.subject->item) : "") << '\n';
        }
    }

    void checkWay(const Claim& claim) {
        const bool isTrap = claim.kind == Kind::Finish;
        play::Simulation again(setupFor(level));
        BruteForce brute(level);
        BruteForce::State state = brute.start();
        for (const play::HeldInput& held : claim.way->inputs) {
            for (std::uint32_t i = 0; i < held.ticks; ++i) {
                again.tick(held.input);
                brute.tick(state, held.input);
            }
        }
        expect(again.way() == *claim.way, claim, "another replay");
        if (isRough_ || isTopDown()) {
            expect(!isTrap || !playAtRandom(level, claim.way->inputs, seed_).reachesGoal, claim, "false trap");
            return;
        }
        const Vec2 end{static_cast<double>(state.x) / 1e6, static_cast<double>(state.y) / 1e6};
        const bool endsEarly = state.sentTo.has_value();
        expect(endsEarly || distance(end, claim.way->frames.back().at) < 1e-5, claim, "another end");
        if (isTrap) {
            brute.explore(state);
            expect(!brute.deeds.reachesGoal, claim, "false trap");
        }
        const Deeds& deeds = brute.deeds;
        expect(claim.kind == Kind::Goal       ? deeds.reachesGoal
               : claim.kind == Kind::Crossing ? deeds.skipsTrigger
                                              : claim.kind != Kind::Order || deeds.firesBeforeKey,
               claim, "unreal way");
    }

    /// Brute force may miss a way, so a state that it finds none from counts only if the route from there is proved to
    /// have none.
    void checkThatAllCanFinish(const Claim& claim, const std::vector<BruteForce::State>& resting) {
        bool hasDeaths = false;
        level.zones.forEach(
            [&](Slot, const Zone& zone) { hasDeaths = hasDeaths || zone.terrain == TerrainKind::Deadly; });
        constexpr std::size_t samples = 3;
        for (std::size_t i = 1; i <= samples && !resting.empty(); ++i) {
            const BruteForce::State& state = resting[(i * resting.size() - 1) / samples];
            BruteForce brute(level);
            if (isTopDown()) {
                brute.explore(state);
                expect(brute.deeds.reachesGoal, claim, "false proof");
            } else if (!hasDeaths) {
                Level moved = level;
                moved.settings.rules.routes = {
                    {.id = "on",
                     .start = Vec2{static_cast<double>(state.x), static_cast<double>(state.y)} / 1e6,
                     .goal = rules().routes.front().goal,
                     .isPlayers = true,
                     .flags = std::vector<std::string>(state.hasRed ? 1 : 0, "red")}};
                const Vec2 from = moved.settings.rules.routes.front().start;
                expect(play::answerJourney(setupFor(moved)).claims.front().ruling != Ruling::Fails, claim,
                       "from " + std::to_string(from.x) + ", " + std::to_string(from.y) + " a false proof");
            }
        }
    }

    std::uint32_t seed_;
    bool isRough_;
};

int runTrials(std::uint32_t first, std::uint32_t count, const char* file) {
    std::array<std::array<int, 3>, kindNames.size()> tally{};
    int faults = 0;
    std::uint32_t undecided = 0;
    for (std::uint32_t seed = first; seed < first + count; ++seed) {
        if (file) {
            saveLevel(trialLevel(seed, seed % 2 == 1), file);
        }
        Trial trial(seed);
        trial.run();
        faults += trial.faults;
        for (const Claim& claim : trial.journey.claims) {
            ++tally[static_cast<std::size_t>(claim.kind)][static_cast<std::size_t>(claim.ruling)];
        }
        if (const auto open = std::ranges::find(trial.journey.claims, Ruling::Undecided, &Claim::ruling);
            open != trial.journey.claims.end()) {
            ++undecided;
            std::cout << "seed " << seed << ": " << kindNames[static_cast<std::size_t>(open->kind)]
                      << " is undecided, as " << open->cause << '\n';
        }
    }
    for (std::size_t kind = 0; kind < tally.size(); ++kind) {
        std::cout << kindNames[kind] << ": " << tally[kind][0] << " hold, " << tally[kind][1] << " fail, "
                  << tally[kind][2] << " undecided\n";
    }
    std::cout << count << " levels, " << undecided << " with anything undecided, " << faults << " faults\n";
    return faults == 0 && 20 * undecided <= count ? 0 : 1;
}

} // namespace
} // namespace zonesmith::trials

int main(int count, char** arguments) {
    try {
        if (count >= 3) {
            const auto number = [&](int place) { return static_cast<std::uint32_t>(std::stoul(arguments[place])); };
            return zonesmith::trials::runTrials(number(1), number(2), count > 3 ? arguments[3] : nullptr);
        }
        std::cerr << "Usage: play_trials FIRST COUNT [FILE]\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 2;
}
