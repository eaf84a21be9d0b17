#include "tests/support/checks.h"
#include "tests/support/trial.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace cachestorm::testing;

namespace {

/// 1,000 reads a second for 4 s, of a key that expires at 3 s and takes 200 ms to rebuild.
const std::string kBreakdown = emptyWorld("5s") + eventAt("0s", "breakdown", "for = '4s'\nrate = 1000");

/// 100 reads a second for 3 s, of an absent key that takes 1 s to load.
const std::string kSlowLoad = emptyWorld("5s") + eventAt("0s", "crowd", "for = '3s'\nrate = 100\nrebuild = '1s'");

}  // namespace

/// The defenses against a breakdown, and the ways to get them wrong.
class HotKeyTest : public QObject {
    Q_OBJECT

private slots:
    void withoutADefenseEveryReadDuringTheRebuildIsAQuery() {
        const Trial trial(kBreakdown);
        QCOMPARE(trial.during(0s, 3s, "db_queries"), 0.0);
        CHECK_POISSON(trial.total("db_queries"), 200);
        QCOMPARE(trial.total("db_repeated"), trial.total("db_queries") - 1);
        // GET, query, SET.
        QCOMPARE(trial.total("latency_max_ms"), 201.0);
    }

    void singleflightLoadsOncePerInstance() {
        const Trial trial(kSlowLoad, "singleflight = true\napp.instances = 3");
        QCOMPARE(trial.total("db_queries"), 3.0);
        QCOMPARE(trial.total("load_waits"), trial.total("cache_misses") - 3);
        QCOMPARE(trial.total("success_rate"), 1.0);
    }

    // Those who come in the first 600 ms would have to wait longer than 400 ms.
    void singleflightRejectsThoseWhoWaitTooLong() {
        CHECK_POISSON(Trial(kSlowLoad, "singleflight.wait = '400ms'\napp.instances = 1").total("rejected"), 60);
    }

    // Each load times out after 500 ms, and the next starts with the next read.
    void singleflightSharesAnError() {
        const Trial trial(kSlowLoad, "singleflight = true\napp.instances = 1\ndatabase.timeout = '500ms'");
        QCOMPARE(trial.total("db_queries"), 6.0);
        QCOMPARE(trial.total("failed"), trial.total("requests"));
    }

    void aLockCostsThreeMoreRoundTrips() {
        const auto world = emptyWorld("2s") + eventAt("0s", "crowd", "for = '1s'\nrate = 20\nrebuild = '100ms'");
        // GET, lock, GET again, query, SET, unlock. A loser, who polls every 1 ms, is done before the winner.
        QCOMPARE(Trial(world, "mutex = { retry = '1ms', tries = 1000 }").total("latency_max_ms"), 102.5);
    }

    // Ten tries of 51 ms each outlast only the last 510 ms of the load.
    void aLoserOutOfTriesIsRejected() {
        const Trial trial(kSlowLoad, "mutex.tries = 10");
        QCOMPARE(trial.total("db_queries"), 1.0);
        CHECK_POISSON(trial.total("rejected"), 49);
    }

    // Holders start at 0, 0.3, 0.6 and 0.9 s.
    void aShortLeaseLetsFurtherHoldersInUnlessItIsRenewed() {
        QCOMPARE(Trial(kSlowLoad, "mutex.lease = '300ms'").total("db_queries"), 4.0);
        QCOMPARE(Trial(kSlowLoad, "mutex = { lease = '300ms', watchdog = true }").total("db_queries"), 1.0);
    }

    // The row is missing, so nothing is ever filled and each unlock admits the next holder. With the owner check one
    // starts every 0.7 s: five by 3 s. Without, the first unlock at 1 s frees the second's lock, and so on: holders
    // start at 0, 0.7, 1, 1.7, 2, 2.7 and 3 s. At 1.7 and 2.7 s a lease ends just as an unlock comes, which may
    // let in one more each.
    void withoutTheOwnerCheckASlowHolderFreesItsSuccessorsLock() {
        const auto world = emptyWorld("3.3s") + eventAt("0s", "crowd", "rate = 200\nkey = 5000\nrebuild = '1s'");
        QCOMPARE(Trial(world, "mutex.lease = '700ms'").total("db_queries"), 5.0);
        CHECK_BETWEEN(Trial(world, "mutex = { lease = '700ms', owner_check = false }").total("db_queries"), 7, 9);
    }

    // Readers miss before the fill, and a stall holds their lock requests back until after the unlock. One wins.
    void aLateWinnerFindsTheKeyFilled() {
        const auto world =
            emptyWorld("1s") + "cache.latency = '4ms'" + eventAt("0s", "crowd", "rate = 1000\nrebuild = '200ms'") +
            eventAt("100ms", "set", "to.cache.latency = '200ms'") + eventAt("150ms", "set", "to.cache.latency = '4ms'");
        QCOMPARE(Trial(world, "mutex = true").total("db_queries"), 1.0);
    }

    // The waiters have 40 tries of 50 ms, the last of them until 5.2 s. From 3 s on, that is room for 11 loads of 200
    // ms.
    void withoutTheDoubleCheckTheWaitersLoadInTurn() {
        const auto world = emptyWorld("6s") + eventAt("0s", "breakdown", "rate = 1000");
        CHECK_BETWEEN(Trial(world, "mutex.double_check = false").total("db_queries"), 9, 11);
    }

    // One query of 10 ms at a time, however many connections there are.
    void aGlobalLockSerialisesUnrelatedMisses() {
        const auto world = uncachedWorld("3s", 500) + "database.distribution = 'constant'";
        CHECK_BETWEEN(Trial(world, "mutex.scope = 'global'").total("db_queries"), 280, 300);
        CHECK_POISSON(Trial(world, "mutex = true").total("db_queries"), 1500);
    }

    void aDeadHolderBlocksItsKeyForOneLease() {
        const auto world = emptyWorld("5s") + eventAt("0s", "lock_holder_dies") + eventAt("0s", "crowd", "rate = 100");
        const Trial trial(world, "mutex = { lease = '1s', watchdog = true }");
        QCOMPARE(trial.during(0s, 1s, "db_queries"), 0.0);
        QCOMPARE(trial.during(1s, 1100ms, "db_queries"), 1.0);
        // Its own client, who never hears back.
        QCOMPARE(trial.total("failed"), 1.0);
    }

    void aLockIsNoHelpWithoutRedis() {
        const Trial trial(kSlowLoad + eventAt("0s", "cache_outage"), "mutex = true");
        QCOMPARE(trial.total("db_queries"), trial.total("requests"));
        QCOMPARE(trial.total("cache_errors"), trial.total("requests"));
    }

    void aFullRedisThatCannotEvictRefusesLocks() {
        const auto world = cachedWorld("2s", 0) + "cache.max_keys = 100\ndatabase.connections = 100" +
                           eventAt("0s", "crowd", "for = '1s'\nrate = 200\nkey = 500\nrebuild = '100ms'");
        for (const auto* panel :
             {"cache.eviction = 'noeviction'", "cache.eviction = 'volatile-lru'\nlogical_expiry = true"}) {
            const Trial trial(world, fmt::format("mutex = true\n{}", panel));
            QCOMPARE(trial.total("db_queries"), trial.total("requests"));
            QCOMPARE(trial.total("evicted_keys"), 0.0);
        }
        QCOMPARE(Trial(world, "mutex = true\ncache.eviction = 'volatile-lru'").total("db_queries"), 1.0);
    }

    void logicalExpiryServesTheOldValueDuringOneRefresh() {
        const Trial trial(kBreakdown, "logical_expiry = true");
        QCOMPARE(trial.total("db_queries"), 1.0);
        CHECK_POISSON(trial.total("expired_served"), 200);
        QCOMPARE(trial.total("latency_max_ms"), 0.5);
    }

    void withoutItsLockEveryRefresherReloads() {
        QCOMPARE(Trial(kBreakdown, "logical_expiry = { lock = false, refreshers = 3 }").total("db_queries"), 4 * 3.0);
    }

    void aDeadRefresherLeavesTheOldValueForTenSeconds() {
        const Trial trial(emptyWorld("12s") + eventAt("0s", "lock_holder_dies") +
                              eventAt("0s", "breakdown", "for = '12s'\nrate = 100\nlead = '1s'"),
                          "logical_expiry = true");
        QCOMPARE(trial.during(0s, 11s, "db_queries"), 0.0);
        QCOMPARE(trial.during(11s, 12s, "db_queries"), 1.0);
    }

    void withoutPreheatingLogicalExpiryDeniesEveryRow() {
        const Trial trial(kSlowLoad, "logical_expiry.on_missing = 'not_found'");
        QCOMPARE(trial.total("wrong"), trial.total("requests"));
        QCOMPARE(trial.total("db_queries"), 0.0);
        QCOMPARE(Trial(kSlowLoad, "logical_expiry = true").total("wrong"), 0.0);
    }

    void withLogicalExpiryOffAgainAnExpiredEntryIsAMiss() {
        const Trial trial(kBreakdown + eventAt("1s", "set", "to.logical_expiry = false"), "logical_expiry = true");
        CHECK_POISSON(trial.total("cache_misses"), 200);
        QCOMPARE(trial.total("expired_served"), 0.0);
    }

    void anEntryThatNeverExpiresLastsUntilItsBackstop() {
        QCOMPARE(Trial(kBreakdown, "never_expire = true").total("db_queries"), 0.0);
        const Trial trial(kBreakdown, "never_expire.backstop = '2s'");
        QCOMPARE(trial.during(0s, 2s, "db_queries"), 0.0);
        CHECK_POISSON(trial.during(2s, 3s, "db_queries"), 200);
    }

    // The check at 2 s is the first to find less than 1.5 s left.
    void refreshAheadRenewsAHotKeyInTime() {
        const Trial trial(kBreakdown, "refresh_ahead.ahead = '1.5s'");
        QCOMPARE(trial.during(2s, 2100ms, "db_queries"), 1.0);
        QCOMPARE(trial.total("db_queries"), 1.0);
        QCOMPARE(trial.total("cache_misses"), 0.0);
    }

    void refreshAheadMissesAKeyThatItDoesNotWatch() {
        for (const auto* panel : {"refresh_ahead.hot = 2000", "refresh_ahead.keys = [2]", "refresh_ahead.every = '4s'"})
            CHECK_POISSON(Trial(kBreakdown, panel).total("cache_misses"), 200);
        QCOMPARE(Trial(kBreakdown, "refresh_ahead = { hot = 2000, keys = [1] }").total("cache_misses"), 0.0);
    }

    // Nobody refreshes in time with probability exp(-rate * load time * beta): exp(-200), or exp(-0.2), and even then
    // only in the last instant.
    void anEarlyRefreshNeedsABetaLargeEnough() {
        QCOMPARE(Trial(kBreakdown, "early_refresh = true").total("cache_misses"), 0.0);
        CHECK_POISSON(Trial(kBreakdown, "early_refresh.beta = 0.001").total("cache_misses"), 200);
    }
};

QTEST_APPLESS_MAIN(HotKeyTest)
#include "hot_key_test.moc"
