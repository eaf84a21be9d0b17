#include <numbers>
#include <numeric>

#include "tests/support/checks.h"
#include "tests/support/trial.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace cachestorm::testing;

namespace {

/// The share of arrivals that find all servers busy, where those leave.
double erlangB(int servers, double offered) {
    double blocked = 1;
    for (int count = 1; count <= servers; ++count) blocked = offered * blocked / (count + offered * blocked);
    return blocked;
}

/// The same where they wait.
double erlangC(int servers, double offered) {
    const double blocked = erlangB(servers, offered);
    return blocked / (1 - offered / servers * (1 - blocked));
}

std::vector<double> zipf(int rows, double skew) {
    std::vector<double> shares;
    for (int rank = 1; rank <= rows; ++rank) shares.push_back(std::pow(rank, -skew));
    const double total = std::reduce(shares.begin(), shares.end());
    for (double& share : shares) share /= total;
    return shares;
}

/// A key is cached for one life, then absent until its next read.
double renewalHitRate(const std::vector<double>& shares, double readsPerLife) {
    double hits = 0;
    for (const double share : shares) hits += share * share * readsPerLife / (1 + share * readsPerLife);
    return hits;
}

/// Che's approximation: an LRU cache holds the keys read within the last T requests, T being such that it is full.
double cheHitRate(const std::vector<double>& shares, double room) {
    double window = room;
    double hits = 0;
    for (int round = 0; round < 100; ++round) {
        double held = 0;
        hits = 0;
        for (const double share : shares) {
            held += 1 - std::exp(-share * window);
            hits += share * (1 - std::exp(-share * window));
        }
        window *= room / held;
    }
    return hits;
}

const std::string kInstantLoads = "cache.latency = '0s'\ndatabase.query_time = '1us'\n";

}  // namespace

/// Long runs against the formulas of queueing and cache theory.
class TheoryTest : public QObject {
    Q_OBJECT

private slots:
    void theWaitForAConnectionFollowsErlangC_data() {
        QTest::addColumn<int>("connections");
        QTest::addColumn<double>("load");
        QTest::newRow("2 at 60%") << 2 << 0.6;
        QTest::newRow("10 at 80%") << 10 << 0.8;
        QTest::newRow("30 at 90%") << 30 << 0.9;
    }

    void theWaitForAConnectionFollowsErlangC() {
        QFETCH(int, connections);
        QFETCH(double, load);
        const Trial trial(uncachedWorld("600s", 100 * connections * load),
                          fmt::format("database.connections = {}", connections));
        const double wait = erlangC(connections, connections * load) * 10 / (connections * (1 - load));
        CHECK_NEAR(trial.total("latency_mean_ms") - 10, wait, 0.12 * wait);
        CHECK_NEAR(trial.total("db_busy"), load, 0.01);
    }

    void oneConnectionFollowsPollaczekKhinchine_data() {
        QTest::addColumn<double>("secondMoment");
        QTest::newRow("constant") << 1.0;
        QTest::newRow("exponential") << 2.0;
        // exp(sigma^2), for a mean of 1.
        QTest::newRow("lognormal") << std::numbers::e;
    }

    // The mean wait is rate * E[S^2] / (2 * (1 - load)): half of E[S^2] at half load, with a mean S of 1 ms.
    void oneConnectionFollowsPollaczekKhinchine() {
        QFETCH(double, secondMoment);
        const Trial trial(uncachedWorld("1500s", 500),
                          fmt::format("database = {{ connections = 1, query_time = '1ms', distribution = '{}' }}",
                                      QTest::currentDataTag()));
        CHECK_NEAR(trial.total("latency_mean_ms") - 1, secondMoment / 2, 0.03 * secondMoment);
    }

    // The time in an M/M/1 queue is exponential with mean 1 / (mu - lambda), here 2 ms.
    void percentilesAndTimeoutsFollowTheTimeInTheQueue() {
        const std::string database = "database = { connections = 1, query_time = '1ms' }";
        const Trial patient(uncachedWorld("1000s", 500), database);
        CHECK_NEAR(patient.total("latency_p50_ms"), 2 * std::log(2), 0.04);
        CHECK_NEAR(patient.total("latency_p99_ms"), 2 * std::log(100), 0.5);
        // The query runs on after its client has left, so the queue is the same.
        const Trial hasty(uncachedWorld("1000s", 500) + "traffic.timeout = '4ms'", database);
        CHECK_NEAR(hasty.total("success_rate"), 1 - std::exp(-2), 0.008);
    }

    void limitsWithoutAQueueFollowErlangB_data() {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("connections") << "database = { connections = 5, queue_limit = 0 }"
                                     << "failed";
        QTest::newRow("workers") << "app = { instances = 1, workers = 5, backlog = 0 }"
                                 << "dropped";
        QTest::newRow("permits") << "app.instances = 1\nbulkhead.wait = '0s'"
                                 << "rejected";
    }

    void limitsWithoutAQueueFollowErlangB() {
        QFETCH(QString, panel);
        QFETCH(QString, refusal);
        const Trial trial(uncachedWorld("500s", 400), panel.toStdString());
        CHECK_NEAR(trial.total(refusal.toStdString()) / trial.total("requests"), erlangB(5, 4), 0.006);
    }

    void theHitRateFollowsRenewalTheoryFromTheFirstSecond_data() {
        QTest::addColumn<double>("skew");
        QTest::addColumn<QString>("panel");
        QTest::addColumn<double>("meanLife");
        QTest::newRow("uniform") << 0.0 << "cache.ttl = '2s'" << 2.0;
        QTest::newRow("skewed") << 0.8 << "cache.ttl = '5s'" << 5.0;
        QTest::newRow("jitter") << 0.5 << "cache.ttl = '2s'\nttl_jitter.share = 1" << 3.0;
    }

    void theHitRateFollowsRenewalTheoryFromTheFirstSecond() {
        QFETCH(double, skew);
        QFETCH(QString, panel);
        QFETCH(double, meanLife);
        const Trial trial(
            kInstantLoads + fmt::format("data.keys = 50000\ntraffic = {{ rate = 20000, skew = {} }}", skew),
            panel.toStdString());
        const double expected = renewalHitRate(zipf(50'000, skew), 20'000 * meanLife);
        CHECK_NEAR(trial.total("hit_rate"), expected, 0.003);
        CHECK_NEAR(trial.during(0s, 1s, "hit_rate"), expected, 0.015);
    }

    void aFullRedisFollowsChesApproximation() {
        const Trial trial(kInstantLoads + "traffic.rate = 20000", "cache = { ttl = '100h', max_keys = 1000 }");
        const double expected = cheHitRate(zipf(10'000, 0.8), 1000);
        CHECK_NEAR(trial.total("hit_rate"), expected, 0.003);
        CHECK_NEAR(trial.during(0s, 100ms, "hit_rate"), expected, 0.04);
        QCOMPARE(trial.total("cache_keys"), 1000.0);
        CHECK_NEAR(trial.total("evicted_keys") / trial.total("cache_misses"), 1, 0.001);
    }

    void aLocalCacheFollowsChesApproximation() {
        const Trial trial(kInstantLoads + "traffic.rate = 20000", "local_cache = { size = 500, ttl = '1h' }");
        CHECK_NEAR(trial.during(2s, 60s, "local_hits") / trial.during(2s, 60s, "requests"),
                   cheHitRate(zipf(10'000, 0.8), 500), 0.003);
    }

    // Where writes delete, a read misses just if the last access to its row was a write.
    void writesCostTheirShareOfTheHitRate() {
        const auto world = cachedWorld("50s", 10'000) + kInstantLoads + "traffic.writes = 0.2";
        const Trial deleting(world);
        CHECK_NEAR(deleting.total("hit_rate"), 0.8, 0.003);
        CHECK_POISSON(deleting.total("db_writes"), 100'000);
        CHECK_POISSON(deleting.total("requests"), 400'000);
        QCOMPARE(Trial(world, "cache.on_write = 'update'").total("hit_rate"), 1.0);
    }

    void falsePositivesFollowBloomsFormula_data() {
        QTest::addColumn<int>("capacity");
        QTest::addColumn<double>("fpp");
        QTest::newRow("as planned") << 100'000 << 0.01;
        QTest::newRow("coarse") << 100'000 << 0.2;
        QTest::newRow("three times too full") << 33'333 << 0.01;
    }

    void falsePositivesFollowBloomsFormula() {
        QFETCH(int, capacity);
        QFETCH(double, fpp);
        const Trial trial("data.keys = 100000\ntraffic.rate = 0\ndatabase.connections = 1000" +
                              eventAt("0s", "penetration", "rate = 30000"),
                          fmt::format("bloom = {{ capacity = {}, fpp = {} }}", capacity, fpp));
        const double bits = -capacity * std::log(fpp) / std::pow(std::numbers::ln2, 2);
        const double hashes = std::round(-std::log2(fpp));
        const double expected = std::pow(1 - std::exp(-hashes * 100'000 / bits), hashes);
        CHECK_NEAR(trial.total("db_queries") / trial.total("requests"), expected, 0.01 * std::sqrt(expected));
    }

    // Reloads start at a rate that grows as exp(t / (beta * load time)). The first comes when the integral of that
    // rate has reached 1 on average, and while it runs the integral grows to exp(1 / beta).
    void anEarlyRefreshIsSharedByAsManyReadersAsXFetchPredicts() {
        for (const double beta : {1.0, 2.0}) {
            const Trial trial(
                "duration = '2000s'\ndata.keys = 1\ntraffic.rate = 1000\n"
                "cache = { ttl = '1.5s', latency = '0s', start = 'full' }\n"
                "database = { connections = 1000, query_time = '50ms', distribution = 'constant' }",
                fmt::format("early_refresh.beta = {}", beta));
            const double rounds = trial.total("db_queries") - trial.total("db_repeated");
            CHECK_NEAR(trial.total("db_queries") / rounds, std::exp(1 / beta), 0.08 * std::exp(1 / beta));
            QCOMPARE(trial.total("cache_misses"), 0.0);
        }
    }
};

QTEST_APPLESS_MAIN(TheoryTest)
#include "theory_long_test.moc"
