#include "tests/support/checks.h"
#include "tests/support/trial.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace cachestorm::testing;

namespace {

/// Every read is a query of 10 ms, and there are twice as many as the database can serve.
const std::string kFlood = uncachedWorld("3s", 1000) + "database.connections = 5\ndatabase.distribution = 'constant'\n";

/// One instance sends 200 queries a second. From 1 s on they take 600 ms instead of 10.
std::string slowDatabase(std::string_view length) {
    return uncachedWorld("8s", 200) +
           "app = { instances = 1, workers = 1000 }\ndatabase = { connections = 1000, distribution = 'constant' }" +
           eventAt("1s", "db_slowdown", fmt::format("for = '{}'\nfactor = 60", length));
}

/// 500 reads a second, and Redis is down from 1 to 3 s.
std::string outage(std::string_view more = {}) {
    return cachedWorld("5s", 500) + eventAt("1s", "cache_outage", fmt::format("for = '2s'\n{}", more));
}

/// 1,000 requests in 2 s, whose every query times out at once.
const std::string kFailing = emptyWorld("8s") + "database.timeout = '1ms'\ntraffic.retries = 3" +
                             eventAt("0s", "crowd", "for = '2s'\nrate = 500");

}  // namespace

/// The defenses against an avalanche: those that spread the load, those that shed it, and sturdier deployments.
class OverloadTest : public QObject {
    Q_OBJECT

private slots:
    // Lives are uniform from 10 to 15 s.
    void jitterSpreadsExpiriesEvenlyOverItsShare() {
        const auto seen = Trial(cachedWorld("1s", 0), "cache.ttl = '10s'\nttl_jitter.share = 0.5").inspect(60s);
        for (std::size_t second = 0; second < seen.expiring.size(); ++second)
            CHECK_POISSON(seen.expiring.at(second), second >= 9 && second < 14 ? 200 : 0);
    }

    void jitterSwitchedOnLeavesOldEntriesAlone() {
        const Trial trial(cachedWorld("3s", 0) + "cache.ttl = '2s'" + eventAt("1s", "set", "to.ttl_jitter.share = 1"));
        QCOMPARE(trial.during(2s, 2100ms, "expired_keys"), 1000.0);
    }

    void aLocalCacheServesWhileRedisIsGoneButNotAfterARestart() {
        const auto world = emptyWorld("3s") + eventAt("0s", "crowd", "rate = 200") + eventAt("1s", "cache_outage");
        const Trial trial(world + eventAt("2s", "app_restart"), "local_cache = true\nsingleflight = true");
        QCOMPARE(trial.during(1s, 2s, "db_queries"), 0.0);
        QCOMPARE(trial.during(1s, 2s, "latency_max_ms"), 0.0);
        QCOMPARE(trial.during(2s, 3s, "db_queries"), 4.0);
    }

    // Two permits serve 200 queries of 10 ms a second, and leave three of five connections idle.
    void aBulkheadBoundsBothLoadAndWait() {
        const Trial trial(kFlood, "app.instances = 1\nbulkhead = { limit = 2, wait = '30ms' }");
        CHECK_BETWEEN(trial.total("db_queries"), 596, 600);
        CHECK_NEAR(trial.total("db_busy"), 0.4, 0.005);
        CHECK_BETWEEN(trial.total("latency_max_ms"), 39, 40);
        QCOMPARE(trial.total("db_queue"), 0.0);
    }

    // 70% of 500 a second, and 100 ms of saved tokens.
    void aQueryLimitAdmitsItsTokens() {
        CHECK_BETWEEN(Trial(kFlood, "db_rate_limit = true").total("db_queries"), 1080, 1085);
        CHECK_BETWEEN(Trial(kFlood, "db_rate_limit = { rate = 100, burst = '1s' }").total("db_queries"), 395, 400);
    }

    void aQueryLimitCountsTheReplicasCapacity() {
        CHECK_BETWEEN(Trial(kFlood, "db_rate_limit = true\nread_replica = true").total("db_queries"), 2160, 2170);
    }

    void aQueryLimitDoesNotSaveADatabaseThatSlowsDown() {
        // 1,085 queries are admitted and 300 served.
        const Trial trial(kFlood + eventAt("0s", "db_slowdown"), "db_rate_limit = true\napp.workers = 1000");
        CHECK_NEAR(trial.total("db_queue"), 1085 - 300, 15);
    }

    void replicasMultiplyCapacity() {
        const auto world = uncachedWorld("2s", 2000) + "database = { connections = 2, distribution = 'constant' }";
        CHECK_NEAR(Trial(world).during(1s, 2s, "correct"), 200, 2);
        CHECK_NEAR(Trial(world, "read_replica.count = 2").during(1s, 2s, "correct"), 600, 6);
    }

    // Slow calls finish from 1.6 s on, and by 1.8 s as many are in the window as fast ones. The breaker is then open
    // until 3.8 s; five probes fail at 4.4 s; it is open until 6.4 s, and five more fail at 7 s.
    void aBreakerOpensProbesAndOpensAgain() {
        const Trial trial(slowDatabase("10s"), "breaker = true");
        QCOMPARE(trial.during(0s, 1700ms, "breakers_open"), 0.0);
        QCOMPARE(trial.during(0s, 1700ms, "rejected"), 0.0);
        QCOMPARE(trial.during(1900ms, 3700ms, "db_queries"), 0.0);
        QCOMPARE(trial.during(3700ms, 4s, "db_queries"), 5.0);
        QCOMPARE(trial.during(4s, 6300ms, "db_queries"), 0.0);
        QCOMPARE(trial.during(6300ms, 8s, "db_queries"), 5.0);
    }

    void aBreakerClosesOnGoodProbes() {
        const Trial trial(slowDatabase("2s"), "breaker = true");
        // It refuses for its two seconds, though the database is well again after one.
        CHECK_POISSON(trial.total("rejected"), 400);
        QCOMPARE(trial.during(4s, 8s, "rejected"), 0.0);
        QCOMPARE(trial.during(4s, 8s, "breakers_open"), 0.0);
    }

    void aBreakerStaysClosedBelowItsThresholds() {
        for (const auto* panel : {"breaker.slow = '700ms'", "breaker.min_calls = 1000"})
            QCOMPARE(Trial(slowDatabase("10s"), panel).total("rejected"), 0.0);
    }

    void aBulkheadsRefusalsDoNotOpenTheBreaker() {
        const Trial trial(kFlood, "breaker = true\nbulkhead.limit = 1\napp.instances = 1");
        QVERIFY(trial.total("rejected") > 0.8 * trial.total("requests"));
        QCOMPARE(trial.total("breakers_open"), 0.0);
    }

    void theBreakerOfARemovedInstanceDoesNotCount() {
        const Trial trial(kFailing + eventAt("1s", "set", "to.app.instances = 1"), "breaker = true");
        QCOMPARE(trial.during(900ms, 1s, "breakers_open"), 4.0);
        QCOMPARE(trial.during(1s, 2s, "breakers_open"), 1.0);
    }

    void aFallbackTurnsRefusalsAndErrorsIntoDegradedAnswers() {
        const Trial refusing(kFlood, "bulkhead.limit = 1");
        const Trial degrading(kFlood, "bulkhead.limit = 1\nfallback = true");
        QCOMPARE(degrading.total("degraded"), refusing.total("rejected"));
        QCOMPARE(degrading.total("answered_rate"), 1.0);
        QCOMPARE(degrading.total("success_rate"), refusing.total("success_rate"));
        CHECK_POISSON(Trial(kFailing, "fallback = true").total("degraded"), 1000);
    }

    // 500 reads in the first second have touched 1 - exp(-0.5) of the 1,000 rows.
    void aLastKnownValueExistsOnlyForRowsServedBefore() {
        const Trial trial(outage(), "fallback.with = 'last_known'\napp.instances = 1\ndatabase.timeout = '1ms'");
        CHECK_NEAR(trial.during(1100ms, 3s, "answered_rate"), 1 - std::exp(-0.5), 0.08);
    }

    // The other 70% alone keep the database busy.
    void sheddingDegradesOptionalReadsOnlyWhileTheDatabaseIsBusy() {
        const auto world = kFlood + "traffic.optional = 0.3";
        CHECK_POISSON(Trial(world, "shed_optional = true").total("degraded"), 0.3 * 2900);
        QCOMPARE(Trial(world, "shed_optional = true\ndatabase.connections = 40").total("degraded"), 0.0);
    }

    void retriesMultiplyTheLoadUnlessTheyHaveABudget() {
        const Trial unbounded(kFailing);
        QCOMPARE(unbounded.total("db_queries"), 4 * unbounded.total("requests"));
        QCOMPARE(unbounded.total("failed"), unbounded.total("requests"));
        const Trial bounded(kFailing, "retry_budget = true");
        CHECK_NEAR(bounded.total("retries"), 0.1 * bounded.total("requests") - 0.5, 1);
    }

    // Two attempts of 1.5 ms each, and a pause that is uniform up to 100 ms.
    void aBudgetedRetryWaitsARandomPartOfItsBackoff() {
        const Trial trial(emptyWorld("3s") + "database.timeout = '1ms'\ntraffic.retries = 1" +
                              eventAt("0s", "crowd", "for = '2s'\nrate = 500"),
                          "retry_budget.share = 1");
        CHECK_NEAR(trial.total("latency_mean_ms"), 53, 4);
    }

    void aWarmUpLoadsItsKeysAtItsRateAndAgainAfterAFlush() {
        const Trial trial(emptyWorld("6s") + eventAt("3s", "cache_flush"), "warm_up = { keys = 200, rate = 100 }");
        QCOMPARE(trial.during(0s, 1s, "db_queries"), 100.0);
        QCOMPARE(trial.during(0s, 3s, "db_queries"), 200.0);
        QCOMPARE(trial.during(3s, 6s, "db_queries"), 200.0);
        QCOMPARE(trial.total("cache_keys"), 200.0);
    }

    void aWarmUpSkipsWhatRedisHoldsAndEndsWhenSwitchedOff() {
        QCOMPARE(Trial(cachedWorld("3s", 0), "warm_up = true").total("db_queries"), 0.0);
        QCOMPARE(Trial(emptyWorld("3s") + eventAt("1s", "set", "to.warm_up = false"), "warm_up.rate = 100")
                     .total("db_queries"),
                 100.0);
    }

    void aWarmUpFollowsAnOutage() {
        const Trial trial(cachedWorld("6s", 0) + eventAt("3s", "cache_outage", "for = '1s'"), "warm_up.rate = 1000");
        QCOMPARE(trial.during(4s, 6s, "db_queries"), 1000.0);
    }

    void aFailoverShortensTheOutageAndKeepsTheData() {
        const Trial trial(outage(), "failover.after = '500ms'");
        CHECK_POISSON(trial.total("cache_errors"), 250);
        QCOMPARE(trial.during(1500ms, 5s, "hit_rate"), 1.0);
    }

    void aMasterThatReturnsBeforeTheFailoverReturnsEmpty() {
        const Trial trial(outage(), "failover = true");
        CHECK_POISSON(trial.total("cache_errors"), 1000);
        QCOMPARE(trial.during(2900ms, 3s, "cache_keys"), 0.0);
    }

    // The old master returns at 3 s as a replica, which answers reads and refuses the delete.
    void aClientThatIgnoresTheFailoverGetsAReadOnlyReplica() {
        const Trial trial(outage() + eventAt("3s", "crowd", "rate = 200") + eventAt("4s", "update"),
                          "failover = { after = '500ms', clients_follow = false }");
        QCOMPARE(trial.during(1s, 3s, "hit_rate"), 0.0);
        QCOMPARE(trial.during(3s, 5s, "hit_rate"), 1.0);
        CHECK_POISSON(trial.total("stale"), 200);
    }

    void aRestartFindsTheNewMasterWhileTheOldOneIsStillDown() {
        for (const auto& remedy : {eventAt("2s", "app_restart"), eventAt("2s", "set", "to.failover = true")}) {
            const Trial trial(outage() + remedy + eventAt("4s", "update"),
                              "failover = { after = '500ms', clients_follow = false }");
            QCOMPARE(trial.during(1s, 2s, "hit_rate"), 0.0);
            QCOMPARE(trial.during(2s, 5s, "cache_errors"), 0.0);
        }
    }

    void oneShardsOutageHitsItsShareOfTheKeys() {
        const Trial trial(outage("shard = 1"), "shards.count = 4");
        CHECK_NEAR(trial.during(1s, 3s, "hit_rate"), 0.75, 0.06);
        CHECK_NEAR(trial.during(1s, 3s, "cache_keys"), 750, 30);
    }

    // CRC16 puts 123456789 in slot 12739, which is the third shard's of three.
    void aKeyIsOnTheShardOfItsSlot() {
        for (int shard = 0; shard < 3; ++shard) {
            const Trial trial(emptyWorld("1s") + eventAt("0s", "cache_outage", fmt::format("shard = {}", shard)) +
                                  eventAt("0s", "crowd", "rate = 100\nkey = 123456789"),
                              "shards = true");
            QCOMPARE(trial.total("cache_errors") > 0, shard == 2);
        }
    }

    void withFullCoverageOneShardTakesAllDownButTheOthersKeepTheirKeys() {
        const Trial trial(outage(), "shards = { count = 4, full_coverage = true }");
        QCOMPARE(trial.during(1s, 3s, "hit_rate"), 0.0);
        CHECK_NEAR(trial.during(1s, 3s, "cache_keys"), 750, 30);
    }

    void persistenceLengthensTheOutageAndKeepsTheData() {
        const Trial trial(outage(), "persistence.loading = '1s'");
        QCOMPARE(trial.during(1s, 4s, "hit_rate"), 0.0);
        QCOMPARE(trial.during(4s, 5s, "hit_rate"), 1.0);
    }

    // From empty, 50 reads of 1,000 rows hit hardly ever.
    void downtimeUsesUpTtls() {
        QVERIFY(Trial(outage(), "persistence.loading = '1s'\ncache.ttl = '3s'").during(4s, 4100ms, "hit_rate") < 0.15);
    }
};

QTEST_APPLESS_MAIN(OverloadTest)
#include "overload_test.moc"
