#include "core/scenario/size_check.h"

#include <cmath>

#include "core/events/event_kind.h"
#include "core/scenario/config.h"
#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

struct Demand {
    double peakRate = 0;
    double requests = 0;
    /// The longest that a request can stay with its client.
    Duration patience{};
};

/// Follows one panel's rate of arrivals from the start until `end`.
Demand demandUntil(const Scenario& scenario, Time end) {
    struct Step {
        double rate = 0;
        /// A logarithm, so that a surge can be taken away again.
        double logFactor = 0;
        std::optional<double> baseRate;
    };
    Settings world = scenario.world;
    std::map<Time, Step> steps{{end, {}}};
    Demand demand;
    const auto noteTraffic = [&](Time at) {
        const auto traffic = Config(world).traffic;
        steps[at].baseRate = traffic.rate;
        demand.patience = std::max(demand.patience, (traffic.timeout + traffic.backoff) * (traffic.retries + 1));
    };
    noteTraffic(0s);
    for (const auto& event : scenario.events) {
        if (event.change.sections.contains("traffic")) {
            world.apply(event.change);
            noteTraffic(event.at);
        }
        const Load load = event.kind->load(event.values);
        const Time over = event.at + event.kind->timing(event.values).length;
        steps[event.at].rate += load.rate;
        steps[over].rate -= load.rate;
        steps[event.at].logFactor += std::log(load.factor);
        steps[over].logFactor -= std::log(load.factor);
    }

    Step current;
    double rate = 0;
    Time since{};
    for (const auto& [at, step] : steps) {
        demand.requests += rate * toSeconds(at - std::exchange(since, at));
        if (at >= end) break;
        current = {current.rate + step.rate, current.logFactor + step.logFactor,
                   step.baseRate ? step.baseRate : current.baseRate};
        rate = *current.baseRate * std::exp(std::min(current.logFactor, 100.0)) + current.rate;
        demand.peakRate = std::max(demand.peakRate, rate);
    }
    return demand;
}

}  // namespace

void checkRows(const Scenario& scenario, const Place& place) {
    const auto rows = Config(scenario.world).keys * static_cast<std::int64_t>(scenario.panels.size());
    if (rows <= limits::kRowsInAllPanels) return;
    throw InputError(
        place, {Text::tr("The panels have {0} rows together, and the limit is {1}."), rows, limits::kRowsInAllPanels},
        Text::tr("Use fewer rows or fewer panels."));
}

void checkRates(const Scenario& scenario, const Place& place) {
    const Demand demand = demandUntil(scenario, 3 * limits::kDuration);
    if (std::round(demand.peakRate) > limits::kRate) {
        throw InputError(place,
                         {Text::tr("Users and events together reach {0} requests a second, and the limit is {1}."),
                          std::round(demand.peakRate), limits::kRate},
                         Text::tr("Lower the rates."));
    }
    const double waiting =
        std::min(demand.peakRate * toSeconds(demand.patience), demandUntil(scenario, scenario.duration).requests) *
        static_cast<double>(scenario.panels.size());
    if (waiting > limits::kRequestsInFlight) {
        throw InputError(place,
                         {Text::tr("Up to {0} requests could be waiting at once, and the limit is {1}."),
                          std::round(waiting), limits::kRequestsInFlight},
                         Text::tr("Lower the rate, the client timeout or the retries."));
    }
}

void checkWork(const Scenario& scenario, Time end, const Place& place) {
    // Closing an interval costs about as much as this many requests.
    constexpr double kRequestsPerInterval = 10;
    const auto panels = static_cast<double>(scenario.panels.size());
    const double requests = panels * std::max(demandUntil(scenario, end).requests,
                                              kRequestsPerInterval * static_cast<double>(end / kInterval));
    if (requests <= limits::kRequestsPerRun) return;
    throw InputError(place,
                     {Text::tr("This run is the work of {0} billion requests, and the limit is {1} billion."),
                      std::ceil(requests / 1e9), limits::kRequestsPerRun / 1e9},
                     Text::tr("Shorten the duration, or lower the rate."));
}

void checkSeries(const Scenario& scenario, const Place& place) {
    const auto rows = scenario.duration / kInterval * std::ssize(scenario.panels);
    if (rows <= limits::kSeriesRows) return;
    throw InputError(place,
                     {Text::tr("The series would have {0} rows, and the limit is {1}."), rows, limits::kSeriesRows},
                     Text::tr("Shorten the duration, or ask for the totals only."));
}

}  // namespace cachestorm
