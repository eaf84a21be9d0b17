#include "tests/support/checks.h"
#include "tests/support/trial.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace cachestorm::testing;

namespace {

/// 4,000 requests in the first 4 s.
std::string attack(std::string_view more = {}) {
    return eventAt("0s", "penetration", fmt::format("for = '4s'\nrate = 1000\n{}", more));
}

/// 500 reads a second of one key, for 4 s.
std::string readers(RowId key, std::string_view rebuild = "10ms") {
    return emptyWorld("5s") +
           eventAt("0s", "crowd", fmt::format("for = '4s'\nrate = 500\nkey = {}\nrebuild = '{}'", key, rebuild));
}

const std::string kCreatedAt1s = readers(5000) + eventAt("1s", "create", "key = 5000");
const std::string kUpdatedAt1s = readers(1) + eventAt("1s", "update");
/// The first load reads the row just before it changes, and ends 1 s after it began.
const std::string kCreatedDuringLoad = readers(5000, "1s") + eventAt("100ms", "create", "key = 5000");
const std::string kUpdatedDuringLoad = readers(1, "1s") + eventAt("100ms", "update");

}  // namespace

/// The defenses against penetration and against old data, and the wrong or stale answers that they can cause.
class MissingAndChangedRowsTest : public QObject {
    Q_OBJECT

private slots:
    void validationStopsOnlyMalformedIds() {
        const Trial malformed(emptyWorld("5s") + attack("ids = 'invalid'"), "validation = true");
        CHECK_POISSON(malformed.total("rejected"), 4000);
        QCOMPARE(malformed.total("db_queries"), 0.0);
        const Trial wellFormed(emptyWorld("5s") + attack(), "validation = true");
        QCOMPARE(wellFormed.total("db_empty"), wellFormed.total("requests"));
        QCOMPARE(wellFormed.total("correct"), wellFormed.total("requests"));
    }

    void aLargestIdSetTooLowRefusesRealRows() {
        CHECK_POISSON(Trial(cachedWorld("4s", 1000), "validation.max_id = 750").total("rejected"), 1000);
    }

    // Each of 10 buckets gives its 20 saved tokens and 20 a second, less what is left in it at the end.
    void aLimitPerClientAdmitsItsTokensAndSparesUsers() {
        const Trial trial(cachedWorld("5s", 500) + attack(), "rate_limit = true");
        CHECK_BETWEEN(trial.total("db_queries"), 980, 1000);
        QCOMPARE(trial.total("success_rate"), 1.0);
    }

    void manySlowAttackersSlipUnderALimitPerClient() {
        QCOMPARE(Trial(emptyWorld("5s") + attack("clients = 1000"), "rate_limit = true").total("rejected"), 0.0);
    }

    // 1.2 * 500 tokens a second are shared by 1,500 requests, once those saved are gone.
    void aLimitOnTheServiceRefusesUsersToo() {
        const Trial trial(cachedWorld("4s", 500) + attack(), "rate_limit.per = 'service'");
        CHECK_BETWEEN(trial.total("requests") - trial.total("rejected"), 2990, 3000);
        CHECK_NEAR(trial.during(1s, 4s, "success_rate"), 0.4, 0.05);
    }

    // The one worker is stuck in a rebuild for the whole attack.
    void theDoorTurnsRequestsAwayWithoutAWorker() {
        const auto world = emptyWorld("2s") + "app = { instances = 1, workers = 1 }" +
                           eventAt("0s", "crowd", "for = '500ms'\nrate = 100\nrebuild = '10s'") +
                           eventAt("500ms", "penetration", "for = '1s'\nrate = 1000\nids = 'invalid'");
        CHECK_POISSON(Trial(world, "validation = true").total("rejected"), 1000);
    }

    void aBloomFilterAnswersBeforeRedisIsAsked() {
        const Trial trial(emptyWorld("5s") + attack(), "bloom = true");
        CHECK_POISSON(trial.total("db_queries"), 40);
        QCOMPARE(trial.total("cache_misses"), trial.total("db_queries"));
        QCOMPARE(trial.total("filtered") + trial.total("db_queries"), trial.total("correct"));
    }

    void anIncompleteFilterDeniesTheRowsThatItLacks() {
        const Trial trial(cachedWorld("4s", 1000), "bloom.loaded = 0.7");
        CHECK_NEAR(trial.total("wrong") / trial.total("requests"), 0.3, 0.06);
    }

    void aFilterThatIsNotUpdatedDeniesANewRowUntilItIsRebuilt() {
        CHECK_POISSON(Trial(kCreatedAt1s, "bloom = { fpp = 1e-6, add_on_create = false }").total("wrong"), 1500);
        CHECK_POISSON(
            Trial(kCreatedAt1s, "bloom = { fpp = 1e-6, add_on_create = false, rebuild_every = '2s' }").total("wrong"),
            500);
        QCOMPARE(Trial(kCreatedAt1s, "bloom.fpp = 1e-6").total("wrong"), 0.0);
    }

    void aDeletedRowPassesTheFilterUntilItIsRebuilt() {
        const Trial trial(readers(1) + eventAt("1s", "delete"), "bloom = { fpp = 1e-6, rebuild_every = '3s' }");
        CHECK_POISSON(trial.total("db_empty"), 1000);
        CHECK_POISSON(trial.total("filtered"), 500);
    }

    void aFilterSwitchedOnIsBuiltFromTheCurrentRows() {
        const Trial trial(kCreatedAt1s + attack() + eventAt("2s", "set", "to.bloom.fpp = 1e-6"));
        QCOMPARE(trial.total("wrong"), 0.0);
        CHECK_POISSON(trial.total("filtered"), 2000);
    }

    void aFilterInRedisCostsARoundTripAndIsLostWithIt() {
        const auto* const panel = "bloom = { fpp = 1e-6, stored_in = 'redis' }";
        QCOMPARE(Trial(cachedWorld("1s", 100), panel).total("latency_mean_ms"), 1.0);
        const Trial trial(emptyWorld("5s") + attack() + eventAt("1s", "cache_flush"), panel);
        QCOMPARE(trial.during(0s, 1s, "db_queries"), 0.0);
        CHECK_POISSON(trial.total("db_queries"), 3000);
    }

    // Each of 10 ids is queried at about 0, 1, 2 and 3 s.
    void aMarkerSavesQueriesForItsOwnTtl() {
        const auto world = emptyWorld("5s") + "database.query_time = '1us'\ncache.latency = '0s'" +
                           attack("ids = 'repeated'\npool = 10");
        QCOMPARE(Trial(world, "null_cache.ttl = '1s'").total("db_queries"), 40.0);
        QCOMPARE(Trial(world, "null_cache.ttl = '1s'\nlogical_expiry = true\nnever_expire = true\nttl_jitter.share = 1")
                     .total("db_queries"),
                 40.0);
    }

    void freshIdsFillRedisWithMarkersThatEvictRows() {
        const Trial unlimited(emptyWorld("5s") + attack(), "null_cache = true");
        QCOMPARE(unlimited.total("cache_keys"), unlimited.total("requests"));
        const Trial full(cachedWorld("5s", 0) + "database.connections = 100" + attack(),
                         "null_cache = true\ncache.max_keys = 1000");
        QCOMPARE(full.total("evicted_keys"), full.total("requests"));
    }

    void aMarkerThatIsNotClearedDeniesANewRowUntilItExpires() {
        CHECK_POISSON(Trial(kCreatedAt1s, "null_cache = { ttl = '2s', clear_on_create = false }").total("wrong"), 505);
        QCOMPARE(Trial(kCreatedAt1s, "null_cache = true").total("wrong"), 0.0);
    }

    // The four tests that follow are the races that give wrong answers with default parameters.
    void aSlowLoadStoresItsMarkerAfterTheCreateHasClearedIt() {
        CHECK_POISSON(Trial(kCreatedDuringLoad, "null_cache = true\nmutex = true").total("wrong"), 1950);
        QCOMPARE(Trial(kCreatedDuringLoad, "null_cache = true\nmutex.tries = 100\nfill_token = true").total("wrong"),
                 0.0);
    }

    void aMarkerSurvivesACreateThatCouldNotReachRedis() {
        const Trial trial(kCreatedAt1s + eventAt("500ms", "cache_outage", "for = '1.5s'"),
                          "null_cache = true\nfailover.after = '1s'");
        CHECK_POISSON(trial.total("wrong"), 1250);
    }

    void aSharedLoadPassesOnANotFoundFromBeforeTheCreate() {
        CHECK_POISSON(Trial(kCreatedDuringLoad, "singleflight = true").total("wrong"), 450);
    }

    // Every second query goes to the replica, which lags 100 ms, and Redis keeps nothing.
    void aReplicaLacksANewRowForItsLag() {
        CHECK_POISSON(Trial(kCreatedAt1s + eventAt("0s", "cache_outage"), "read_replica = true").total("wrong"), 25);
    }

    void whatAWriteDoesToRedisDecidesBetweenMissesAndStaleness() {
        const Trial deleting(kUpdatedAt1s);
        QCOMPARE(deleting.total("stale"), 0.0);
        CHECK_BETWEEN(deleting.during(1s, 5s, "cache_misses"), 1, 16);
        const Trial updating(kUpdatedAt1s, "cache.on_write = 'update'");
        QCOMPARE(updating.total("stale"), 0.0);
        QCOMPARE(updating.during(1s, 5s, "cache_misses"), 0.0);
        CHECK_POISSON(Trial(kUpdatedAt1s, "cache = { on_write = 'nothing', ttl = '3s' }").total("stale"), 1005);
    }

    void aDeletedRowThatIsStillCachedIsStale() {
        const auto world = readers(1) + eventAt("1s", "delete");
        CHECK_POISSON(Trial(world, "cache.on_write = 'nothing'").total("stale"), 1500);
        for (const auto* panel : {"cache.on_write = 'delete'", "cache.on_write = 'update'"}) {
            const Trial trial(world, panel);
            QCOMPARE(trial.total("correct"), trial.total("requests"));
        }
    }

    // Three instances of four keep their copy from 1 s until it expires at 3 s.
    void aWriteClearsOnlyItsOwnInstancesCopy() {
        CHECK_POISSON(Trial(kUpdatedAt1s, "local_cache = { ttl = '3s', jitter = 0 }").total("stale"), 755);
        QCOMPARE(Trial(kUpdatedAt1s, "local_cache = true\napp.instances = 1").total("stale"), 0.0);
    }

    // The old row is stored at 1 s. A second delete at 600 ms comes too early; one at 2 s ends it.
    void aSecondDeleteMustOutlastTheLoad() {
        CHECK_POISSON(Trial(kUpdatedDuringLoad, "mutex = true\ndouble_delete = true").total("stale"), 1950);
        CHECK_POISSON(Trial(kUpdatedDuringLoad, "mutex = true\ndouble_delete.delay = '1.9s'").total("stale"), 950);
    }

    void aFillTokenRefusesTheOldRowAndCostsASecondLoad() {
        const Trial trial(kUpdatedDuringLoad, "mutex.tries = 100\nfill_token = true");
        QCOMPARE(trial.total("stale"), 0.0);
        QCOMPARE(trial.total("db_queries"), 2.0);
    }

    void neverExpireIsStaleForItsDelayAndOneQuery() {
        const Trial trial(kUpdatedAt1s, "never_expire.delay = '490ms'");
        CHECK_POISSON(trial.total("stale"), 250);
        QCOMPARE(trial.during(1s, 5s, "db_queries"), 1.0);
        QCOMPARE(trial.during(1s, 5s, "cache_misses"), 0.0);
    }

    void neverExpireRemovesTheEntryOfADeletedRow() {
        CHECK_POISSON(Trial(readers(1) + eventAt("1s", "delete"), "never_expire = true").total("stale"), 55);
    }

    // The limit has one token, and gains no other within the run.
    void theRefreshesOfABusyRowObeyALaterSwitch() {
        const Trial trial("duration = '3s'\ndata.keys = 1\ntraffic = { rate = 200, writes = 1 }" +
                              eventAt("1s", "set", "to.db_rate_limit.rate = 0.001"),
                          "never_expire = true");
        QCOMPARE(trial.during(1s, 3s, "db_queries"), 1.0);
    }
};

QTEST_APPLESS_MAIN(MissingAndChangedRowsTest)
#include "missing_and_changed_rows_test.moc"
