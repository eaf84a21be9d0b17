#include "core/service/tracer.h"

#include <boost/algorithm/string/split.hpp>
#include <boost/range/adaptor/reversed.hpp>

#include "core/service/pipeline.h"

namespace cachestorm {

std::uint32_t Tracer::beginAttempt(std::size_t number, const Arrival& request, const Pipeline& pipeline, Time now) {
    const auto found = followed_.find(number);
    if (found == followed_.end()) return 0;
    Journey& journey = found->second.journey;
    if (journey.code.empty()) {
        journey.request = request;
        journey.arrived = now;
        for (const auto& block : pipeline.listing()) {
            found->second.blocks.emplace(block.layer, Block{journey.code.size(), block.defense});
            std::vector<std::string> lines;
            boost::split(lines, block.code, [](char sign) { return sign == '\n'; });
            journey.code.append_range(lines);
        }
    }
    attempts_.push_back({&found->second});
    return static_cast<std::uint32_t>(attempts_.size());
}

Time& Tracer::note(std::uint32_t attempt, Doing doing, const Layer* layer, std::size_t line, Time at) {
    Attempt& traced = attempts_.at(attempt - 1U);
    const Block& block = traced.request->blocks.at(layer);
    // Each layer is noted as it is entered. One that says more about that moment replaces the note.
    const auto& legs = traced.legs;
    if (!legs.empty() && legs.back().doing == Doing::Defense && legs.back().line == block.firstLine &&
        legs.back().from == at)
        traced.legs.pop_back();
    traced.legs.push_back({doing, block.defense, block.firstLine + line, at});
    return traced.legs.back().from;
}

void Tracer::close(std::uint32_t attempt, Time now) {
    const Attempt& traced = attempts_.at(attempt - 1U);
    for (auto leg = traced.legs.begin(); leg != traced.legs.end(); ++leg) {
        // A query may get its connection only after the attempt has given up on it.
        const Time latest =
            leg->doing == Doing::Query && leg + 1 != traced.legs.end() ? std::min(now, leg[1].from) : now;
        // Entering a built-in layer is no step of its own.
        if (leg->from <= latest && (leg->doing != Doing::Defense || !leg->defense.empty()))
            traced.request->journey.legs.push_back(*leg);
    }
}

void Tracer::giveUp(std::uint32_t attempt, Time now) {
    close(attempt, now);
    attempts_.at(attempt - 1U).request->journey.legs.push_back({Doing::Backoff, {}, 0, now});
}

void Tracer::end(std::size_t number, const Arrival& request, Duration latency, Outcome outcome, Time now) {
    if (listing_ && request.kind != Arrival::Kind::Attack) endings_.push_back({number, latency, outcome});
    if (request.traced == 0) return;
    close(request.traced, now);
    Journey& journey = followed_.at(number).journey;
    journey.ended = now;
    journey.outcome = outcome;
    for (auto& leg : boost::adaptors::reverse(journey.legs)) leg.to = std::exchange(now, leg.from);
}

}  // namespace cachestorm
