#include <QTest>

#include "core/analysis/figures.h"
#include "core/analysis/logbook.h"
#include "core/metrics/recorder.h"
#include "core/runtime/random.h"
#include "core/scenario/reader.h"

using namespace cachestorm;

namespace {

static_assert(std::is_move_constructible_v<Monitor> && std::is_move_assignable_v<Monitor>);

/// One interval of a service with ten connections and 10 ms queries. The defaults are a calm one.
struct Interval {
    std::uint64_t hits = 485;
    std::uint64_t misses = 15;
    std::uint64_t expired = 15;
    /// Users who end with `outcome` after `latency`. The others are answered correctly in 1 ms.
    std::uint64_t unlucky = 0;
    Outcome outcome = Outcome::Correct;
    Duration latency = 1ms;
    double breakersOpen = 0;
    /// Nobody gets an answer.
    bool frozen = false;
};

/// A monitor that is fed hand-built frames.
class Bench {
public:
    explicit Bench(std::string_view toml = "") : monitor(parseScenario(toml, "test.toml").world) {}

    Bench& run(Duration length, const Interval& interval = {}) {
        for (const Time end = now_ + length; now_ < end;) {
            record(interval);
            now_ += kInterval;
            monitor.add(recorder_.close(now_));
            logbook_.note(monitor);
        }
        return *this;
    }

    [[nodiscard]] const std::vector<Alert>& alerts() const { return logbook_.alerts(); }
    [[nodiscard]] std::vector<Alert> alerts(std::string_view key) const {
        auto found = alerts();
        std::erase_if(found, [key](const Alert& alert) { return alert.kind->key != key; });
        return found;
    }
    [[nodiscard]] Health health() const { return monitor.diagnosis().health; }

    Monitor monitor;

private:
    void record(const Interval& interval) {
        const auto requests = interval.hits + interval.misses;
        recorder_.count(Counter::Requests, requests);
        recorder_.reach(Level::CacheKeys, 10'000);
        recorder_.reach(Level::BreakersOpen, interval.breakersOpen);
        Frame& frame = recorder_.frame();
        frame.connectionSeconds = 1;
        if (interval.frozen) return;

        const auto queries = std::min<std::uint64_t>(interval.misses, 100);
        frame.busyConnectionSeconds = frame.querySeconds = 0.01 * static_cast<double>(queries);
        recorder_.count(Counter::CacheHits, interval.hits);
        recorder_.count(Counter::CacheMisses, interval.misses);
        recorder_.count(Counter::DbQueries, interval.misses);
        recorder_.count(Counter::DbFinished, queries);
        recorder_.count(Counter::ExpiredKeys, interval.expired);
        for (std::uint64_t user = 0; user < requests; ++user) {
            const bool unlucky = user < interval.unlucky;
            recorder_.userFinished(unlucky ? interval.outcome : Outcome::Correct, unlucky ? interval.latency : 1ms);
        }
    }

    Recorder recorder_;
    Logbook logbook_;
    Time now_{};
};

}  // namespace

Q_DECLARE_METATYPE(Interval)
Q_DECLARE_METATYPE(Health)

class MonitorTest : public QObject {
    Q_OBJECT

private slots:
    void lastSecondIsTheLastTenFrames() {
        Bench bench;
        std::vector<Duration> latencies;
        for (std::uint64_t frame = 1; frame <= 35; ++frame) {
            latencies.emplace_back(1ms * (100 - frame));
            bench.run(kInterval, {.hits = frame, .misses = 0, .unlucky = 1, .latency = latencies.back()});
            const auto first = frame > 10 ? frame - 9 : 1;
            const Frame& second = bench.monitor.lastSecond();
            QCOMPARE(second.counts[Counter::CacheHits], (first + frame) * (frame - first + 1) / 2);
            QVERIFY(second.start == kInterval * (first - 1));
            QVERIFY(second.end() == kInterval * frame);
            QVERIFY(second.latencies.max() == latencies[first - 1]);
        }
    }

    void calmIsSilent() {
        Bench bench;
        QCOMPARE(bench.health(), Health::Idle);
        bench.run(30s);
        QVERIFY(bench.alerts().empty());
        QCOMPARE(bench.health(), Health::Healthy);
        QVERIFY(bench.monitor.diagnosis().failure == nullptr);
        QCOMPARE(bench.monitor.diagnosis().sentence.english(),
                 "The cache answers 97% of reads, and the database is 15% busy.");
    }

    void alertFiresAndEnds_data() {
        QTest::addColumn<Interval>("trouble");
        QTest::addColumn<Interval>("nearMiss");
        QTest::newRow("hit_rate_low") << Interval{.hits = 425, .misses = 75} << Interval{.hits = 455, .misses = 45};
        QTest::newRow("hit_rate_critical")
            << Interval{.hits = 375, .misses = 125} << Interval{.hits = 405, .misses = 95};
        QTest::newRow("db_load_high") << Interval{.misses = 40} << Interval{.misses = 22};
        QTest::newRow("p99_high") << Interval{.unlucky = 10, .latency = 600ms}
                                  << Interval{.unlucky = 4, .latency = 600ms};
        QTest::newRow("expiry_burst") << Interval{.expired = 100} << Interval{.expired = 40};
        QTest::newRow("pool_nearly_full") << Interval{.misses = 95} << Interval{.misses = 85};
        QTest::newRow("breaker_open") << Interval{.breakersOpen = 1} << Interval{};
    }

    void alertFiresAndEnds() {
        QFETCH(Interval, trouble);
        QFETCH(Interval, nearMiss);
        const std::string_view key = QTest::currentDataTag();
        QVERIFY(Bench().run(5s).run(5s, nearMiss).alerts(key).empty());

        // A change takes up to a second to fill the window; then come 0.5 s to hold, or 2 s to clear.
        const auto alerts = Bench().run(5s).run(5s, trouble).run(5s).alerts(key);
        QCOMPARE(alerts.size(), 1U);
        QVERIFY(alerts[0].from >= 5.5s && alerts[0].from <= 6.5s);
        QVERIFY(alerts[0].to >= 12s && alerts[0].to <= 13s);
    }

    void blipIsNoAlert() { QVERIFY(Bench().run(2s).run(400ms, {.breakersOpen = 1}).run(2s).alerts().empty()); }

    void alertDoesNotFlap() {
        Bench bench;
        for (int round = 0; round < 10; ++round) bench.run(1s, {.breakersOpen = 1}).run(1500ms);
        QCOMPARE(bench.alerts().size(), 1U);
        QVERIFY(!bench.alerts()[0].to);
    }

    void thresholdsComeFromTheScenario() {
        const auto alerts = Bench("[alerts]\nhit_rate = '99%'\nhold = '3s'").run(5s).alerts("hit_rate_low");
        QCOMPARE(alerts.size(), 1U);
        QVERIFY(alerts[0].from >= 3s && alerts[0].from <= 4s);
    }

    void thresholdsAreFixedAndShared() {
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 parseScenario("[[panel]]\nname = 'a'\nalerts = { p99 = '1s' }", "test.toml"));
        QVERIFY_THROWS_EXCEPTION(
            InputError,
            parseScenario("[[event]]\nat = '1s'\nkind = 'set'\nto = { alerts = { p99 = '1s' } }", "test.toml"));
    }

    void loadMayReturnAfterABatch() {
        const Interval lull{.hits = 500, .misses = 0, .expired = 0};
        QVERIFY(Bench().run(5s).run(10s, lull).run(10s).alerts().empty());
        QVERIFY(Bench().run(5s).run(60s, lull).run(10s).alerts().empty());
        QVERIFY(Bench().run(10s, lull).run(10s).alerts().empty());
    }

    void noiseAtLowRatesIsNoAlert() {
        Bench bench;
        Random random(1, "misses");
        for (int frame = 0; frame < 3000; ++frame) {
            const auto misses = static_cast<std::uint64_t>(random.chance(0.1));
            bench.run(kInterval, {.hits = 2 - misses, .misses = misses, .expired = misses});
        }
        QVERIFY(bench.alerts().empty());
    }

    void lastingChangeBecomesTheBaseline() {
        const auto alerts = Bench().run(5s).run(40s, {.hits = 1455, .misses = 45, .expired = 45}).alerts();
        QCOMPARE(alerts.size(), 1U);
        QCOMPARE(alerts[0].kind->key, "db_load_high");
        QVERIFY(alerts[0].to > 25s);
    }

    void health_data() {
        QTest::addColumn<Interval>("interval");
        QTest::addColumn<Health>("expected");
        const auto some = [](Outcome outcome) { return Interval{.unlucky = 25, .outcome = outcome}; };
        QTest::newRow("nobody") << Interval{.hits = 0, .misses = 0} << Health::Idle;
        QTest::newRow("failed") << some(Outcome::Failed) << Health::Failing;
        QTest::newRow("rejected") << some(Outcome::Rejected) << Health::Failing;
        QTest::newRow("wrong") << some(Outcome::Wrong) << Health::Failing;
        QTest::newRow("no answers") << Interval{.frozen = true} << Health::Failing;
        QTest::newRow("stand-ins") << some(Outcome::Degraded) << Health::Degraded;
        QTest::newRow("stale") << some(Outcome::Stale) << Health::Degraded;
        QTest::newRow("rarely stale") << Interval{.unlucky = 1, .outcome = Outcome::Stale} << Health::Healthy;
        QTest::newRow("rare timeouts") << Interval{.unlucky = 1, .outcome = Outcome::Failed} << Health::Strained;
        QTest::newRow("rare long waits") << Interval{.unlucky = 1, .latency = 2s} << Health::Strained;
        QTest::newRow("database full") << Interval{.misses = 100} << Health::Strained;
    }

    void health() {
        QFETCH(Interval, interval);
        QFETCH(Health, expected);
        QCOMPARE(Bench().run(3s).run(3s, interval).health(), expected);
    }

    void healthDoesNotFlicker() {
        Bench bench;
        for (int round = 0; round < 5; ++round) {
            bench.run(kInterval, {.unlucky = 200, .outcome = Outcome::Failed});
            for (int frame = 0; frame < 15; ++frame) QCOMPARE(bench.run(kInterval).health(), Health::Failing);
        }
        QCOMPARE(bench.run(1s).health(), Health::Healthy);
    }

    void figuresAreCoarseButHonest() {
        QCOMPARE(figures::percent(0.999), "99");
        QCOMPARE(figures::percent(0.001), "1");
        QCOMPARE(figures::percent(1), "100");
        QCOMPARE(figures::about(7.4), "7");
        QCOMPARE(figures::about(2949), "2,900");
        QCOMPARE(figures::times(1.44), "1.4");
    }
};

QTEST_APPLESS_MAIN(MonitorTest)
#include "monitor_test.moc"
