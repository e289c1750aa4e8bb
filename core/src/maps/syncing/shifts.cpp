#include "shifts.h"

#include <cmath>

namespace zonesmith::syncing {
namespace {

Vec2 sizeOfFrame(const MapFrame& frame) { return frame.box.max - frame.box.min; }

Consensus consensusOfLandmarks(const MapFrame& before, const MapFrame& now) {
    std::vector<Vec2> moves;
    for (const Landmark& old : before.landmarks) {
        if (const auto found = std::ranges::find(now.landmarks, old.print, &Landmark::print);
            found != now.landmarks.end()) {
            moves.push_back(found->at - old.at);
        }
    }
    return Consensus(moves);
}

/// One object alone may simply have been moved. A resize shifts by whole cells, and no further than the sides went.
bool couldBeResize(const MapFrame& before, const MapFrame& now, Vec2 by, Vec2 tile) {
    const Vec2 growth = sizeOfFrame(now) - sizeOfFrame(before);
    const Vec2 inFrame = by - (now.box.min - before.box.min);
    return std::abs(inFrame.x) <= std::abs(growth.x) && std::abs(inFrame.y) <= std::abs(growth.y) &&
           std::fmod(2 * inFrame.x, tile.x) == 0 && std::fmod(2 * inFrame.y, tile.y) == 0;
}

/// None when nothing shows it.
std::optional<Vec2> shiftOfKnownFrame(const MapFrame& before, const MapFrame& now, const Consensus& objects,
                                      Vec2 tile) {
    const bool keepsSize = sizeOfFrame(before) == sizeOfFrame(now);
    if (keepsSize && !now.key.empty()) {
        return now.box.min - before.box.min;
    }
    const Consensus tiles = consensusOfLandmarks(before, now);
    if (keepsSize) {
        // Tiled's Offset Map. Tiles that move without the objects, or the reverse, are an ordinary edit.
        const bool mostTilesMoved = tiles.votes >= 2 && 2 * tiles.votes > before.landmarks.size();
        const bool objectsAgree = objects.voters == 0 || (objects.isMajority() && objects.by == tiles.by);
        return mostTilesMoved && objectsAgree ? tiles.by : Vec2{};
    }
    if (tiles.isMajority() && tiles.votes >= 2 && (tiles.votes >= objects.votes || !objects.isMajority())) {
        return tiles.by;
    }
    for (const Consensus& witness : {objects, tiles}) {
        if (witness.isMajority() && (witness.votes >= 2 || couldBeResize(before, now, witness.by, tile))) {
            return witness.by;
        }
    }
    return objects.votes >= 2 && couldBeResize(before, now, objects.by, tile) ? std::optional(objects.by)
                                                                              : std::nullopt;
}

/// With no memory of the frame, only its objects can tell.
Vec2 shiftOfUnknownFrame(const MapFrame& now, const Consensus& objects, std::span<const Journey> journeys) {
    const bool cameFromOutside =
        !now.key.empty() && journeys.size() == 1 && !now.box.contains(journeys.front().at - journeys.front().by);
    return 4 * objects.votes >= 3 * objects.voters && (objects.votes >= 2 || cameFromOutside) ? objects.by : Vec2{};
}

Consensus consensusOfJourneys(std::span<const Journey> journeys) {
    std::vector<Vec2> moves(journeys.size());
    std::ranges::transform(journeys, moves.begin(), &Journey::by);
    return Consensus(moves);
}

} // namespace

Consensus::Consensus(std::span<const Vec2> moves) : voters(moves.size()) {
    std::map<std::pair<double, double>, std::size_t> counts;
    for (const Vec2 move : moves) {
        const Vec2 rough = roundTo(0.5, move);
        const std::size_t count = ++counts[{rough.x, rough.y}];
        if (count > votes || (count == votes && rough == Vec2{})) {
            by = rough;
            votes = count;
        }
    }
}

Shifts::Shifts(const std::vector<MapFrame>& before, const Map& map, std::span<const std::vector<Journey>> witnesses) {
    for (const MapFrame& frame : map.frames) {
        now_.add(frame.box, {});
    }
    std::vector<std::vector<Journey>> best(map.frames.size());
    for (const std::vector<Journey>& journeys : witnesses) {
        std::vector<std::vector<Journey>> byFrame(map.frames.size());
        for (const Journey& journey : journeys) {
            for (const std::uint32_t frame : now_.around(journey.at)) {
                byFrame[frame].push_back(journey);
            }
        }
        for (std::size_t i = 0; i < best.size(); ++i) {
            if (consensusOfJourneys(byFrame[i]).votes > consensusOfJourneys(best[i]).votes) {
                best[i] = std::move(byFrame[i]);
            }
        }
    }

    std::map<std::string, const MapFrame*> unpaired;
    for (const MapFrame& frame : before) {
        unpaired.emplace(frame.key, &frame);
    }
    for (std::size_t i = 0; i < map.frames.size(); ++i) {
        const MapFrame& frame = map.frames[i];
        const Consensus objects = consensusOfJourneys(best[i]);
        Vec2 shift;
        Vec2 drift;
        if (const auto old = unpaired.extract(frame.key)) {
            const std::optional<Vec2> found = shiftOfKnownFrame(*old.mapped(), frame, objects, map.tileSize);
            isInDoubt_ = isInDoubt_ || !found;
            shift = found.value_or(Vec2{});
            knowsTheTiles_ =
                knowsTheTiles_ || 2 * consensusOfLandmarks(*old.mapped(), frame).votes > old.mapped()->landmarks.size();
            drift = old.mapped()->drift;
            before_.add(old.mapped()->box, shift);
        } else if (before.empty()) {
            shift = shiftOfUnknownFrame(frame, objects, best[i]);
            before_.add({frame.box.min - shift, frame.box.max - shift}, shift);
        }
        drifts_.push_back(drift + shift);
        now_.setMove(i, shift);
    }
    for (const auto& entry : unpaired) {
        before_.add(entry.second->box, {});
    }
}

std::vector<MapFrame> Shifts::framesToRemember(const Map& map) const {
    // Enough that a few are left after cropping, and few enough to keep a world's level file short.
    const std::size_t mostLandmarks = map.frames.size() == 1 ? 16 : 6;
    std::vector<MapFrame> frames = map.frames;
    for (MapFrame& frame : frames) {
        frame.landmarks.resize(std::min(frame.landmarks.size(), mostLandmarks));
    }
    for (std::size_t i = 0; i < drifts_.size(); ++i) {
        frames[i].drift = drifts_[i];
    }
    return frames;
}

} // namespace zonesmith::syncing
