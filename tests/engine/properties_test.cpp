#include <set>
#include <sstream>

#include <QTest>

#include "core/engine/simulation.h"
#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/output/formats.h"
#include "core/runtime/random.h"
#include "core/scenario/reader.h"
#include "core/scenario/writer.h"
#include "core/service/defense.h"
#include "tests/support/random_scenario.h"
#include "tests/support/runs.h"

using namespace cachestorm;
using namespace cachestorm::testing;

// A failure prints the scenario, ready to be run by hand.
#define CHECK_FOR(scenario, condition) QVERIFY2(condition, ('\n' + toToml(scenario)).c_str())

namespace {

/// Every metric of every interval.
using Figures = std::vector<std::optional<double>>;

/// Set CACHESTORM_SCENARIOS for a longer search.
std::vector<Scenario> scenarios() {
    const int asked = qEnvironmentVariableIntValue("CACHESTORM_SCENARIOS");
    std::vector<Scenario> all(asked > 0 ? asked : 60);
    for (std::size_t seed = 0; seed < all.size(); ++seed) all[seed] = randomScenario(seed);
    return all;
}

Simulation::FrameSink into(Figures& figures) {
    return [&figures](const Frame& frame) {
        for (const auto* metric : allMetrics()) figures.push_back(metric->measure(frame));
    };
}

Figures figuresOf(const Scenario& scenario, const Panel& panel) {
    Figures figures;
    Simulation(scenario, panel).finishAt(scenario.duration, into(figures));
    return figures;
}

std::string jsonOf(const Scenario& scenario, unsigned threads) {
    std::ostringstream out;
    writeJson(out, scenario, runScenario(scenario, {threads, true}));
    return out.str();
}

bool sameSeries(const PanelResult& left, const PanelResult& right) {
    return std::ranges::equal(left.series, right.series, [](const auto& ours, const auto& theirs) {
        return std::ranges::equal(ours, theirs,
                                  [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
    });
}

void removeEvents(Scenario& scenario, const EventKind& kind) {
    std::erase_if(scenario.events, [&](const Event& event) { return event.kind == &kind; });
}

/// Redis then answers every command in time.
void makeRedisReliable(Scenario& scenario) {
    removeEvents(scenario, events::cacheOutage());
    forEachSettings(scenario, [](Settings& settings) {
        settings.sections["cache"].given.erase("latency");
        settings.sections["cache"].given.erase("timeout");
    });
}

void useDefaultParameters(Scenario& scenario) {
    forEachSettings(scenario, [](Settings& settings) {
        for (auto& entry : settings.defenses) {
            if (entry.second) entry.second = Values();
        }
    });
}

void removeDefenses(Scenario& scenario, std::initializer_list<const char*> keys) {
    forEachSettings(scenario, [&](Settings& settings) {
        for (const auto* key : keys) settings.defenses.erase(key);
    });
}

/// The most popular row is deleted and created again and again, which provokes every race about its existence.
void flickerHottestRow(Scenario& scenario) {
    Random random(scenario.seed, "flicker");
    bool exists = true;
    for (Time at{}; at < scenario.duration; at += scaled(100ms, random.exponential()), exists = !exists)
        scenario.addEvent({at, exists ? &events::deleteRow() : &events::createRow(), {}, {}, {}});
}

bool nobodyIsMisled(const Scenario& scenario) {
    return std::ranges::all_of(runScenario(scenario).panels,
                               [](const PanelResult& panel) { return measure(panel.total, "wrong") == 0; });
}

/// Runs the scenario, stops all that makes new work, and waits for the rest. Gives all its frames added up.
Frame comeToRest(Simulation& simulation, const Scenario& scenario) {
    Event stop{scenario.duration, &events::set(), {}, {}, {}};
    stop.change.sections["traffic"].given["rate"] = 0.0;
    stop.change.sections["database"].given["connections"] = std::int64_t{1000};
    stop.change.defenses["refresh_ahead"] = std::nullopt;
    simulation.addEvent(stop);

    Frame total;
    const auto add = [&](const Frame& frame) { total += frame; };
    simulation.runUntil(roundUpToInterval(scenario.duration + kLongestGenerated), add);
    while (simulation.held() != 0 && simulation.now() < 5h) simulation.runUntil(simulation.now() + kInterval, add);
    return total;
}

}  // namespace

/// What must hold for any scenario at all.
class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void theScenariosCoverEveryDescription() {
        std::set<std::string> seen;
        const auto note = [&](std::string_view table, const Values& values) {
            seen.emplace(table);
            for (const auto& entry : values.given) seen.insert(fmt::format("{}.{}", table, entry.first));
        };
        for (auto& scenario : scenarios()) {
            for (const auto& event : scenario.events) note(event.kind->key, event.values);
            forEachSettings(scenario, [&](const Settings& settings) {
                for (const auto& entry : settings.sections) note(entry.first, entry.second);
                for (const auto& entry : settings.defenses)
                    note(entry.second ? entry.first : entry.first + " off", entry.second.value_or(Values()));
            });
        }
        std::vector<const Schema*> schemas(allSections().begin(), allSections().end());
        schemas.append_range(allDefenses());
        schemas.append_range(allEvents());
        std::vector<std::string> wanted;
        for (const auto* schema : schemas) {
            wanted.emplace_back(schema->key);
            for (const auto* parameter : schema->parameters)
                wanted.push_back(fmt::format("{}.{}", schema->key, parameter->key));
        }
        for (const auto* kind : allDefenses()) wanted.push_back(fmt::format("{} off", kind->key));
        for (const auto& name : wanted) QVERIFY2(seen.contains(name) || name == "traffic.trace", name.c_str());
    }

    void savedTextReadsBackTheSame() {
        for (const auto& scenario : scenarios())
            CHECK_FOR(scenario, parseScenario(toToml(scenario), "saved") == scenario);
    }

    void everyRequestEndsOnceAndNothingStaysHeld() {
        for (const auto& scenario : scenarios()) {
            Simulation simulation(scenario, scenario.panels.front());
            const Frame total = comeToRest(simulation, scenario);
            double outcomes = 0;
            for (const auto* outcome : {"correct", "stale", "wrong", "degraded", "rejected", "failed"})
                outcomes += measure(total, outcome);
            CHECK_FOR(scenario, outcomes == measure(total, "requests"));
            CHECK_FOR(scenario, measure(total, "unfinished") == 0);
            CHECK_FOR(scenario, simulation.held() == 0);
        }
    }

    void noLockIsLeftUnlessItsHolderOrRedisFailed() {
        for (auto& scenario : scenarios()) {
            makeRedisReliable(scenario);
            removeEvents(scenario, events::lockHolderDies());
            // A lease that ran out would hide a lock left behind.
            forEachSettings(scenario, [](Settings& settings) {
                if (settings.defense("mutex") != nullptr) settings.defenses["mutex"]->given["lease"] = Duration(1h);
            });
            Simulation simulation(scenario, scenario.panels.front());
            comeToRest(simulation, scenario);
            // A refresher of a defense that was switched off may still be waiting for a permit, then for its query.
            simulation.runUntil(simulation.now() + 2 * kLongestGenerated + kInterval, [](const Frame&) {});
            CHECK_FOR(scenario, simulation.inspect(1s).lockCount == 0);
        }
    }

    void figuresAreInRange() {
        for (const auto& scenario : scenarios()) {
            const Figures figures = figuresOf(scenario, scenario.panels.back());
            for (std::size_t index = 0; index < figures.size(); ++index) {
                const Metric& metric = *allMetrics()[index % allMetrics().size()];
                if (metric.totalOnly || !figures[index]) continue;
                CHECK_FOR(scenario, *figures[index] >= 0);
                CHECK_FOR(scenario, metric.unit != MetricUnit::Share || *figures[index] <= 1);
            }
        }
    }

    void outputIsTheSameForAnyThreadCount() {
        for (const auto& scenario : scenarios()) CHECK_FOR(scenario, jsonOf(scenario, 1) == jsonOf(scenario, 3));
    }

    void aPanelAloneEqualsItselfAmongOthers() {
        for (const auto& scenario : scenarios()) {
            Scenario alone = scenario;
            alone.panels = {scenario.panels.back()};
            std::erase_if(alone.events, [&](const Event& event) { return !event.reaches(alone.panels[0].name); });
            const auto together = runScenario(scenario, {.keepSeries = true}).panels;
            CHECK_FOR(scenario, sameSeries(together.back(), runScenario(alone, {.keepSeries = true}).panels[0]));

            const auto requests = std::ranges::find(allMetrics(), "requests", &Metric::key) - allMetrics().begin();
            for (const auto& panel : together)
                CHECK_FOR(scenario, panel.series[requests] == together[0].series[requests]);
        }
    }

    void aRunByHandReplaysFromItsSavedText() {
        for (const auto& scenario : scenarios()) {
            const Panel& panel = scenario.panels.front();
            Scenario unscripted = scenario;
            unscripted.events.clear();
            Simulation simulation(unscripted, panel);
            Random random(scenario.seed, "steps");
            Figures figures;
            const auto stepTo = [&](Time time) {
                while (simulation.now() < time)
                    simulation.runUntil(std::min(time, simulation.now() + scaled(30ms, random.exponential())),
                                        into(figures));
            };
            for (const auto& event : scenario.events) {
                stepTo(event.at);
                if (event.reaches(panel.name)) simulation.addEvent(event);
            }
            stepTo(scenario.duration);
            simulation.finishAt(scenario.duration, into(figures));

            const Scenario saved = parseScenario(toToml(scenario), "saved");
            CHECK_FOR(scenario, figures == figuresOf(saved, saved.panels.front()));
        }
    }

    void inspectingChangesNoResult() {
        for (const auto& scenario : scenarios()) {
            Simulation simulation(scenario, scenario.panels.front());
            Figures figures;
            for (Time time{}; time < scenario.duration; time += 70ms) {
                simulation.runUntil(time, into(figures));
                for (const auto& defense : simulation.inspect(1s).defenses) QVERIFY(!defense.state.english().empty());
            }
            simulation.finishAt(scenario.duration, into(figures));
            CHECK_FOR(scenario, figures == figuresOf(scenario, scenario.panels.front()));
        }
    }

    // The sanitizers judge the destruction itself.
    void aResetWithRequestsInFlightLeavesNoTrace() {
        int interrupted = 0;
        for (const auto& scenario : scenarios()) {
            const Panel& panel = scenario.panels.front();
            Figures before;
            {
                Simulation simulation(scenario, panel);
                simulation.runUntil(scaled(scenario.duration, Random(scenario.seed, "reset").uniform()), into(before));
                interrupted += simulation.held() > 0 ? 1 : 0;
            }
            Figures after = figuresOf(scenario, panel);
            after.resize(before.size());
            CHECK_FOR(scenario, before == after);
        }
        QVERIFY(interrupted > 0);
    }

    void defaultsMisleadNobodyUnlessARowIsCreated() {
        for (auto& scenario : scenarios()) {
            useDefaultParameters(scenario);
            removeEvents(scenario, events::createRow());
            CHECK_FOR(scenario, nobodyIsMisled(scenario));
        }
    }

    // Each of the three passes on a "not found" that was read before the create, as it does in a real system.
    void onlyMarkersSharedLoadsAndReplicasHideANewRow() {
        for (auto& scenario : scenarios()) {
            useDefaultParameters(scenario);
            removeDefenses(scenario, {"null_cache", "singleflight", "read_replica"});
            flickerHottestRow(scenario);
            CHECK_FOR(scenario, nobodyIsMisled(scenario));
        }
    }

    void aFillTokenMakesMarkersSafeWhileRedisIsUp() {
        for (auto& scenario : scenarios()) {
            useDefaultParameters(scenario);
            makeRedisReliable(scenario);
            removeDefenses(scenario, {"null_cache", "fill_token", "singleflight", "read_replica"});
            for (auto& panel : scenario.panels)
                panel.settings.defenses["null_cache"] = panel.settings.defenses["fill_token"] = Values();
            flickerHottestRow(scenario);
            CHECK_FOR(scenario, nobodyIsMisled(scenario));
        }
    }
};

QTEST_APPLESS_MAIN(PropertiesTest)
#include "properties_test.moc"
