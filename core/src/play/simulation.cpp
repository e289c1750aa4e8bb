#include "run.h"

namespace zonesmith::play {

struct Simulation::Parts {
    explicit Parts(Setup its) : setup(std::move(its)) {}

    Setup setup;
    World world{setup, Sensing::EveryZone};
    std::unique_ptr<Mover> mover = moverOf(world);
    Run run{world, *mover};
};

Simulation::Simulation(Setup setup) : parts_(std::make_unique<Parts>(std::move(setup))) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::tick(const Input& input) { parts_->run.tick(input); }
Fate Simulation::fate() const { return parts_->run.fate(); }
std::string Simulation::doubt() const { return parts_->world.arrivals()[parts_->run.lastArrival()].doubt; }
const Way& Simulation::way() const { return parts_->run.way(); }
const GameState& Simulation::state() const { return parts_->run.state(); }
const std::vector<Happening>& Simulation::happenings() const { return parts_->run.happenings(); }

std::vector<Slot> Simulation::zonesAround() const {
    std::vector<Slot> zones;
    for (const TriggerId id : parts_->run.around()) {
        const Trigger& trigger = parts_->world.triggers()[id];
        if (trigger.item && !trigger.item->isMarker && trigger.level == way().frames.back().level) {
            zones.push_back(trigger.item->slot);
        }
    }
    return zones;
}

} // namespace zonesmith::play
