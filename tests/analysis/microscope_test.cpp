#include "core/analysis/microscope.h"

#include <QTest>

#include "core/engine/simulation.h"
#include "core/metrics/metric.h"
#include "core/scenario/reader.h"
#include "tests/support/random_scenario.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace testing;

class MicroscopeTest : public QObject {
    Q_OBJECT

private slots:
    void aMissTakesItsStepsInEveryPanel() {
        const Scenario scenario =
            parseScenario(emptyWorld("1s") + eventAt("0s", "crowd", "rate = 1000\nrebuild = '150ms'") +
                              "[[panel]]\n[[panel]]\nmutex = true",
                          "test.toml");
        // Without a lock, each of the early misses takes GET, query and SET.
        const auto journeys = followRequests(scenario, 0, 100ms)[Specimen::Slowest];
        QCOMPARE(journeys.size(), 2);
        QVERIFY(journeys[0].arrived == journeys[1].arrived);
        std::vector<std::pair<Doing, Duration>> steps;
        for (const auto& leg : journeys[0].legs) steps.emplace_back(leg.doing, leg.to - leg.from);
        using enum Doing;
        QVERIFY(steps ==
                decltype(steps)(
                    {{WorkerWait, 0s}, {Get, 500us}, {CheckHit, 0s}, {Queue, 0s}, {Query, 150ms}, {Set, 500us}}));
        const auto sleep = std::ranges::find(journeys[1].legs, Sleep, &Journey::Leg::doing);
        QVERIFY(sleep != journeys[1].legs.end() && sleep->to - sleep->from == 50ms);
        QVERIFY(journeys[1].code.at(sleep->line).contains("sleep"));
    }

    void stepsFillTheLatencyAndChangeNoResult() {
        int followed = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Scenario scenario = randomScenario(seed);
            Tracer tracer;
            for (std::size_t number = 1; number <= 200; ++number) tracer.follow(number);
            std::array<Frame, 2> totals;
            for (Frame& total : totals) {
                Simulation simulation(scenario, scenario.panels[0]);
                if (&total == totals.data()) simulation.attach(tracer);
                simulation.finishAt(scenario.duration, [&](const Frame& frame) { total += frame; });
            }
            for (const auto* metric : allMetrics()) QVERIFY(metric->measure(totals[0]) == metric->measure(totals[1]));
            for (std::size_t number = 1; number <= 200; ++number) {
                const Journey& journey = tracer.journey(number);
                if (journey.ended == kNever) continue;
                ++followed;
                Time reached = journey.arrived;
                for (const auto& leg : journey.legs) {
                    QVERIFY(leg.from == reached && leg.to >= leg.from && leg.line < journey.code.size());
                    reached = leg.to;
                }
                QVERIFY(reached == journey.ended);
            }
        }
        QVERIFY(followed > 1000);
    }
};

QTEST_APPLESS_MAIN(MicroscopeTest)
#include "microscope_test.moc"
