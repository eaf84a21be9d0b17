#include "core/live/live_target.h"

#include "core/scenario/limits.h"
#include "core/scenario/names.h"
#include "core/scenario/value_text.h"
#include "core/service/defense.h"

namespace cachestorm {
namespace {

/// The servers' side of it: whether clients follow a failover is up to the app.
auto serversFor(const Settings& settings) {
    const Deployment deployment = Config(settings).cache.deployment;
    return std::tuple(deployment.shards, deployment.fullCoverage, deployment.failoverAfter,
                      deployment.loading.has_value());
}

void checkNamed(const Settings& settings, const Panel& panel, const Place& place) {
    std::string_view needy = Config(settings).cache.maxKeys > 0 ? "cache.max_keys" : "";
    for (const auto* kind : allDefenses()) {
        if (kind->deploy != nullptr && settings.defense(kind->key) != nullptr) needy = kind->key;
    }
    if (needy.empty()) return;
    throw InputError(
        place, {Text::tr("Panel {0} uses {1}, which needs a Redis of Cachestorm's own."), inQuotes(panel.name), needy},
        Text::tr("Leave it out, or run on private servers."));
}

void checkPanel(const Scenario& scenario, const Panel& panel, bool named, const Place& place) {
    Settings settings = scenario.settingsOf(panel);
    if (named) checkNamed(settings, panel, place);
    // Two masters have no majority once one dies.
    if (const auto shards = Config(settings).cache.deployment.shards; shards == 2 || shards > limits::kLiveShards) {
        throw InputError(place, {Text::tr("Panel {0} has {1} shards."), inQuotes(panel.name), shards},
                         {Text::tr("A live cluster has 3 to {0}."), limits::kLiveShards});
    }
    for (const auto& event : scenario.events) {
        if (!event.reaches(panel.name) || event.change == Settings()) continue;
        if (!named && changesServers(settings, event.change)) {
            throw InputError(place,
                             {Text::tr("Panel {0} changes its servers at {1}, which live mode cannot do in mid-run."),
                              inQuotes(panel.name), formatDuration(event.at)},
                             Text::tr("Set failover, shards and persistence from the start."));
        }
        settings.apply(event.change);
        if (named) checkNamed(settings, panel, place);
    }
}

}  // namespace

Message lagWarning(Duration lag) {
    return {Text::tr("This machine could not keep up: the run fell up to {0} ms behind the clock, and its latencies "
                     "include that. Lower the rate, or use fewer panels."),
            lag / 1ms};
}

bool changesServers(const Settings& before, const Settings& change) {
    Settings after = before;
    after.apply(change);
    return serversFor(before) != serversFor(after);
}

void checkLive(const Scenario& scenario, const LiveTarget& target, const Place& place) {
    if (target.named && !target.named->isLoopback() && !target.remoteConfirmed) {
        throw InputError(
            {}, {Text::tr("{0} is not on this machine, and the run would put load on it."), target.named->shown()},
            Text::tr("If you mean to, confirm it with --allow-remote."));
    }
    const auto rows = Config(scenario.world).keys * std::ssize(scenario.panels);
    const auto mostRows = target.named ? limits::kRowsOnNamedRedis : limits::kLiveRows;
    if (scenario.panels.size() > limits::kLivePanels || rows > mostRows) {
        throw InputError(place,
                         {Text::tr("A live run can have at most {0} panels, with {1} rows together."),
                          limits::kLivePanels, mostRows},
                         Text::tr("Use fewer rows or fewer panels."));
    }
    for (const auto& panel : scenario.panels) checkPanel(scenario, panel, target.named.has_value(), place);
}

}  // namespace cachestorm
