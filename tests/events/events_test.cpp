#include "tests/support/checks.h"
#include "tests/support/trial.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace cachestorm::testing;

/// What each event does to a panel without defenses, and what the inspector then sees.
class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void attackersKeepToTheirTimeAndDoNotRetry() {
        const Trial trial(emptyWorld("4s") + "database.timeout = '1ms'\ntraffic.retries = 3" +
                          eventAt("1s", "penetration", "for = '2s'\nrate = 1000"));
        CHECK_POISSON(trial.total("requests"), 2000);
        QCOMPARE(trial.during(1s, 3s, "requests"), trial.total("requests"));
        QCOMPARE(trial.total("failed"), trial.total("requests"));
        QCOMPARE(trial.total("retries"), 0.0);
        QVERIFY_THROWS_EXCEPTION(std::bad_optional_access, std::ignore = trial.total("success_rate"));
    }

    // A marker for each shows how many different ids there were.
    void onlyRepeatedIdsRepeat() {
        const auto twice = [](std::string_view ids) {
            const auto attack =
                eventAt("0s", "penetration", fmt::format("for = '1s'\nrate = 1000\npool = 37\nids = '{}'", ids));
            return emptyWorld("2s") + attack + attack;
        };
        QCOMPARE(Trial(twice("repeated"), "null_cache = true").total("cache_keys"), 37.0);
        for (const auto* ids : {"random", "invalid"}) {
            const Trial trial(twice(ids), "null_cache = true");
            QCOMPARE(trial.total("cache_keys"), trial.total("requests"));
            QCOMPARE(trial.total("db_empty"), trial.total("requests"));
        }
    }

    void usersAskForMissingRowsInTheirShare() {
        const Trial trial(cachedWorld("4s", 1000) + "traffic.missing = '25%'");
        CHECK_POISSON(trial.total("db_empty"), 1000);
        QCOMPARE(trial.total("success_rate"), 1.0);
    }

    void aCrowdsRebuildTimeHoldsOnlyForItsKeyAndWhileItLasts() {
        const Trial trial(emptyWorld("4s") + eventAt("0s", "cache_outage") +
                          eventAt("0s", "crowd", "for = '1s'\nrate = 100\nrebuild = '300ms'") +
                          eventAt("0s", "crowd", "for = '1s'\nrate = 100\nkey = 2") +
                          eventAt("2s", "crowd", "for = '1s'\nrate = 100"));
        QCOMPARE(trial.during(0s, 300ms, "latency_max_ms"), 10.5);
        QCOMPARE(trial.during(0s, 2s, "latency_max_ms"), 300.5);
        QCOMPARE(trial.during(2s, 4s, "latency_max_ms"), 10.5);
    }

    void aBreakdownComesAfterItsLeadWhateverThePolicy() {
        const auto world = emptyWorld("3s") + eventAt("500ms", "breakdown", "rate = 500\nlead = '1.5s'");
        for (const auto* panel : {"", "ttl_jitter.share = 1", "local_cache = true", "cache.ttl = '1s'"}) {
            const Trial trial(world, panel);
            QCOMPARE(trial.during(0s, 2s, "cache_misses"), 0.0);
            QCOMPARE(trial.during(2100ms, 2200ms, "hit_rate"), 0.0);
            CHECK_POISSON(trial.total("cache_misses"), 100);
        }
    }

    void anAvalancheStoresItsShareForNothingAndItExpiresTogether() {
        const Trial trial(emptyWorld("4s") + eventAt("1s", "avalanche", "share = 0.3\nlead = '2s'"));
        QCOMPARE(trial.during(1s, 1100ms, "cache_keys"), 300.0);
        QCOMPARE(trial.during(3s, 3100ms, "expired_keys"), 300.0);
        QCOMPARE(trial.total("db_queries"), 0.0);
    }

    // Each of 1,000 keys is read twice a second, so 1 - exp(-2) of them are loaded in the first.
    void missesDecayAfterAnAvalanche() {
        const Trial trial(cachedWorld("2s", 2000) + "database.query_time = '1us'" +
                          eventAt("0s", "avalanche", "lead = '1s'"));
        CHECK_NEAR(trial.total("db_queries"), 1000 * (1 - std::exp(-2)), 45);
    }

    void anAvalancheGoesThroughThePanelsWritePolicy() {
        const auto world = emptyWorld("4s") + eventAt("0s", "avalanche");
        QCOMPARE(Trial(world, "logical_expiry = true").inspect().pastLogicalExpiry, 1000.0);
        QCOMPARE(Trial(world, "never_expire = true").inspect().beyondHorizon, 1000.0);
    }

    void noBatchIsStoredDuringAnOutage() {
        QCOMPARE(Trial(emptyWorld("2s") + eventAt("0s", "cache_outage", "for = '1s'") + eventAt("500ms", "avalanche"))
                     .total("cache_keys"),
                 0.0);
    }

    void aRefusalCostsOneRoundTripAndAHangTheTimeout() {
        const auto world = cachedWorld("3s", 100) + "cache.timeout = '200ms'";
        QCOMPARE(Trial(world + eventAt("0s", "cache_outage")).total("latency_mean_ms"), 10.5);
        QCOMPARE(Trial(world + eventAt("0s", "cache_outage", "mode = 'hang'")).total("latency_mean_ms"), 210.0);
    }

    // Little's law: 100 attempts a second that each hang for 1 s would need 100 workers.
    void aLongCacheTimeoutUsesUpTheWorkers() {
        const auto world = cachedWorld("6s", 100) + "app = { instances = 1, workers = 20 }" +
                           eventAt("0s", "cache_outage", "mode = 'hang'");
        const Trial trial(world);
        QCOMPARE(trial.total("workers_busy"), 1.0);
        QCOMPARE(trial.total("db_queries"), 5 * 20.0);
        QCOMPARE(Trial(world, "cache.timeout = '50ms'").total("success_rate"), 1.0);
    }

    void aRoundTripLongerThanTheTimeoutIsAnError() {
        const Trial trial(cachedWorld("1s", 100), "cache = { latency = '5ms', timeout = '2ms' }");
        QCOMPARE(trial.total("hit_rate"), 0.0);
        QCOMPARE(trial.total("latency_mean_ms"), 12.0);
    }

    void overlappingOutagesEndWithTheLast() {
        const Trial trial(cachedWorld("4s", 200) + eventAt("0s", "cache_outage", "for = '2s'") +
                          eventAt("1s", "cache_outage", "for = '2s'"));
        CHECK_POISSON(trial.total("cache_errors"), 600);
        QCOMPARE(trial.during(3s, 4s, "cache_errors"), 0.0);
    }

    void aFlushEmptiesRedisAndARestartDoesNot() {
        const Trial trial(cachedWorld("3s", 0) + eventAt("1s", "app_restart") + eventAt("2s", "cache_flush"));
        QCOMPARE(trial.during(1s, 2s, "cache_keys"), 1000.0);
        QCOMPARE(trial.during(2s, 3s, "cache_keys"), 0.0);
        QCOMPARE(trial.total("expired_keys") + trial.total("evicted_keys"), 0.0);
    }

    void slowdownsMultiplyAndEnd() {
        const Trial trial(emptyWorld("5s") + eventAt("0s", "cache_outage") + eventAt("0s", "crowd", "rate = 100") +
                          eventAt("1s", "db_slowdown", "for = '2s'") +
                          eventAt("2s", "db_slowdown", "for = '2s'\nfactor = 2"));
        QCOMPARE(trial.during(1s, 2s, "latency_max_ms"), 50.5);
        QCOMPARE(trial.during(2s, 3s, "latency_max_ms"), 100.5);
        QCOMPARE(trial.during(3200ms, 4s, "latency_max_ms"), 20.5);
        QCOMPARE(trial.during(4100ms, 5s, "latency_max_ms"), 10.5);
    }

    void surgesMultiplyAndEnd() {
        const Trial trial(cachedWorld("5s", 300) + eventAt("1s", "surge", "for = '2s'") +
                          eventAt("2s", "surge", "for = '2s'\nfactor = 2"));
        Time from{};
        for (const double rate : {300, 1500, 3000, 600, 300}) {
            CHECK_POISSON(trial.during(from, from + 1s, "requests"), rate);
            from += 1s;
        }
    }

    void updatingAMissingRowOrCreatingAnExistingOneChangesNothing() {
        const Trial trial(emptyWorld("2s") + eventAt("0s", "crowd", "rate = 100") +
                              eventAt("0s", "crowd", "rate = 100\nkey = 5000") + eventAt("1s", "create") +
                              eventAt("1s", "update", "key = 5000"),
                          "null_cache = true\ncache.on_write = 'nothing'");
        QCOMPARE(trial.total("stale") + trial.total("wrong"), 0.0);
    }

    void extendingTtlsPostponesAnAvalanche() {
        const Trial trial(emptyWorld("6s") + eventAt("0s", "avalanche") + eventAt("1s", "extend_ttls", "by = '2s'"));
        QCOMPARE(trial.during(5s, 5100ms, "expired_keys"), 1000.0);
    }

    void aSwitchChangesTheTrafficFromItsMoment() {
        const Trial trial(cachedWorld("3s", 0) + eventAt("1s", "set", "to.traffic = { rate = 1000, skew = 10 }") +
                          eventAt("2s", "set", "to.traffic.rate = 0"));
        CHECK_POISSON(trial.during(1s, 2s, "requests"), 1000);
        QCOMPARE(trial.during(1s, 2s, "requests"), trial.total("requests"));
        // 1 / zeta(10).
        QCOMPARE(trial.inspect().hotKeys.front().id, 1);
        CHECK_NEAR(trial.inspect().hotKeys.front().share, 0.999, 0.005);
    }

    // The load began under a timeout of 2 s and a TTL of 60 s.
    void requestsInFlightFinishUnderTheirOldSettings() {
        const Trial trial(emptyWorld("3s") + eventAt("0s", "crowd", "for = '100ms'\nrate = 100\nrebuild = '1s'") +
                          eventAt("500ms", "set", "to = { database.timeout = '1ms', cache.ttl = '1ms' }"));
        QCOMPARE(trial.total("success_rate"), 1.0);
        QCOMPARE(trial.during(2s, 3s, "cache_keys"), 1.0);
    }

    void moreConnectionsServeTheQueueAtOnce() {
        const Trial trial(uncachedWorld("2s", 300) + "database = { connections = 1, distribution = 'constant' }" +
                          eventAt("1s", "set", "to.database.connections = 1000"));
        CHECK_NEAR(trial.during(0s, 1s, "db_queue"), trial.during(0s, 1s, "requests") - 100, 4);
        QCOMPARE(trial.during(1100ms, 2s, "latency_max_ms"), 10.0);
    }

    // Twenty connections end 2,000 queries a second, and two end 200. Those in use finish their queries first.
    // All workers are waiting, so one query is sent for each that ends.
    void fewerConnectionsTakeEffectAsQueriesEnd() {
        const Trial trial(uncachedWorld("2s", 4000) + "database = { connections = 20, distribution = 'constant' }" +
                          eventAt("1s", "set", "to.database.connections = 2"));
        QCOMPARE(trial.during(500ms, 1s, "db_queries"), 1000.0);
        QCOMPARE(trial.during(1s, 2s, "db_queries"), 20.0 + 198);
        QCOMPARE(trial.during(500ms, 2s, "db_busy"), 1.0);
    }

    // Three attempts of 100 ms, with 50 ms between them.
    void aClientRetriesAfterItsTimeoutAndBackoff() {
        const Trial trial(
            emptyWorld("3s") + "traffic.timeout = '100ms'\ntraffic.retries = 2\ntraffic.backoff = '50ms'" +
            eventAt("0s", "cache_outage", "mode = 'hang'") + eventAt("0s", "crowd", "for = '1s'\nrate = 50"));
        QCOMPARE(trial.total("latency_mean_ms"), 400.0);
        QCOMPARE(trial.total("failed"), trial.total("requests"));
        // The server's work goes on.
        QCOMPARE(trial.total("db_queries"), 3 * trial.total("requests"));
    }

    void theInspectorSeesAnAvalancheComing() {
        const auto seen =
            Trial(cachedWorld("1s", 0) + eventAt("0s", "avalanche", "share = 0.4\nlead = '8.5s'")).inspect(30s);
        // Bins are half a second wide.
        QCOMPARE(seen.expiring.at(15), 400.0);
        QCOMPARE(seen.beyondHorizon, 600.0);
    }

    void theInspectorSeesWhoHoldsALock() {
        const auto seen =
            Trial(emptyWorld("1s") + eventAt("0s", "crowd", "rate = 1000\nkey = 7\nrebuild = '5s'"), "mutex = true")
                .inspect();
        QCOMPARE(seen.lockCount, 1U);
        QVERIFY(seen.locks.front().id == 7);
        CHECK_BETWEEN(toSeconds(seen.locks.front().leaseLeft), 9, 9.02);
        QVERIFY(!seen.hotKeys.front().lifeLeft);
    }
};

QTEST_APPLESS_MAIN(EventsTest)
#include "events_test.moc"
