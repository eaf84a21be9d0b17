#include "core/analysis/microscope.h"

#include "core/engine/simulation.h"
#include "core/runtime/parallel.h"

namespace cachestorm {
namespace {

using Numbers = std::map<Specimen, std::size_t>;

Numbers choose(std::vector<Tracer::Ending> endings) {
    if (endings.empty()) return {};
    std::ranges::stable_sort(endings, {}, &Tracer::Ending::latency);
    Numbers numbers{{Specimen::Typical, endings[endings.size() / 2].number},
                    {Specimen::Slowest, endings.back().number}};
    const auto worst = std::ranges::max(endings, {}, &Tracer::Ending::outcome);
    if (worst.outcome != Outcome::Correct) numbers[Specimen::Failed] = worst.number;
    return numbers;
}

}  // namespace

Specimens followRequests(const Scenario& scenario, std::size_t panel, Time moment, const std::stop_token& stop) {
    const Simulation::FrameSink check = [&](const Frame& /*frame*/) { throwIfCancelled(stop); };
    const Numbers numbers = [&] {
        Tracer tracer;
        Simulation simulation(scenario, scenario.panels.at(panel));
        const Time end = moment / kInterval * kInterval + kInterval;
        simulation.runUntil(end - 1s, check);
        tracer.listEndings();
        simulation.attach(tracer);
        simulation.runUntil(end, check);
        return choose(tracer.endings());
    }();
    Specimens specimens;
    for (const auto& chosen : numbers) specimens[chosen.first].resize(scenario.panels.size());
    forEachInParallel(scenario.panels.size(), allCores(), [&](std::size_t index) {
        Tracer tracer;
        for (const auto& chosen : numbers) tracer.follow(chosen.second);
        Simulation simulation(scenario, scenario.panels[index]);
        simulation.attach(tracer);
        for (const auto& [specimen, number] : numbers) {
            while (tracer.journey(number).ended == kNever) simulation.runUntil(simulation.now() + kInterval, check);
            specimens[specimen][index] = tracer.journey(number);
        }
    });
    return specimens;
}

}  // namespace cachestorm
