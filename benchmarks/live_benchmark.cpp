// Compares the two worlds, and measures how much load live mode can carry.

#include <QCoreApplication>
#include <QProcess>

#include <fmt/format.h>

#include "core/live/live_run.h"
#include "core/live/redis_server.h"
#include "core/scenario/limits.h"
#include "core/scenario/reader.h"

namespace {

using namespace cachestorm;

bool worldsAgree(const char* name) {
    Scenario scenario = loadScenario(name);
    const RunResult simulated = runScenario(scenario);
    const RunResult live = runLive(scenario, {});
    bool agree = true;
    for (std::size_t panel = 0; panel < scenario.panels.size(); ++panel) {
        const Frame& model = simulated.panels[panel].total;
        const Frame& real = live.panels[panel].total;
        const double queries = model.count(Counter::DbQueries);
        const double modelHits = model.hitRate().value_or(0);
        const double realHits = real.hitRate().value_or(0);
        const bool near = std::abs(real.count(Counter::DbQueries) - queries) <= std::max(3.0, queries / 10) &&
                          std::abs(realHits - modelHits) <= 0.02;
        fmt::print("| `{}` | {} | {} | {} | {:.1f}% | {:.1f}% |{}\n", name, scenario.panels[panel].name, queries,
                   real.count(Counter::DbQueries), 100 * modelHits, 100 * realHits, near ? "" : " APART");
        agree = agree && near;
    }
    return agree;
}

double redisBenchmarkRate(const RedisAddress& address) {
    QProcess process;
    process.start("redis-benchmark", {"-s", address.socket.c_str(), "-t", "get", "-n", "500000", "--csv"});
    process.waitForFinished(-1);
    return QString(process.readAllStandardOutput()).section('\n', 1, 1).section('"', 3, 3).toDouble();
}

/// Whether one panel keeps up with this rate, and serves all of it from Redis.
bool carries(const RedisAddress& address, double rate) {
    const auto text = fmt::format("duration = '3s'\ntraffic.rate = {}\ncache.start = 'full'\napp.workers = 5000", rate);
    const RunResult result = runLive(parseScenario(text, {}), {address});
    return result.lag() <= limits::kNoticeableLag && result.panels[0].total.rate(Counter::CacheHits) > 0.98 * rate;
}

bool outrunsRedisBenchmark() {
    const PrivateFolder folder;
    RedisServer server(folder.path() / "redis");
    server.start();
    server.await([](RedisClient& client) { return client.call({"PING"}) != nullptr; });
    const double baseline = redisBenchmarkRate(server.address());
    double times = 1;
    while (baseline > 0 && carries(server.address(), (times + 0.5) * baseline)) times += 0.5;
    fmt::print("redis-benchmark: {:.0f} GETs/s; one live panel: {:.0f} requests/s, {}x\n", baseline, times * baseline,
               times);
    return times >= 2;
}

bool holdsFourPanels() {
    Scenario scenario = loadScenario("playground");
    scenario.duration = 20s;
    scenario.panels.push_back({"Fourth", scenario.panels.back().settings});
    const Duration lag = runLive(scenario, {}).lag();
    fmt::print("Four panels of the default scenario: at most {:.1f} ms behind the clock\n", toMilliseconds(lag));
    return lag <= limits::kNoticeableLag;
}

}  // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    bool good = outrunsRedisBenchmark();
    good = holdsFourPanels() && good;
    for (const char* name : {"penetration", "breakdown", "avalanche", "outage"}) good = worldsAgree(name) && good;
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
