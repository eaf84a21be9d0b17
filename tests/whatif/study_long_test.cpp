#include <QTest>

#include "core/error.h"
#include "core/metrics/metric.h"
#include "core/scenario/reader.h"
#include "core/service/defense_kind.h"
#include "core/whatif/breaking_point.h"
#include "core/whatif/headroom.h"
#include "core/whatif/suggestions.h"
#include "core/whatif/sweep.h"
#include "tests/support/checks.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace testing;

namespace {

Study studyOf(const std::string& toml, std::int64_t seeds = 2) {
    return {parseScenario(toml, "test.toml"), {seeds, 2}};
}

}  // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void aSweepFollowsItsKeys() {
        const Sweep sweep(studyOf(uncachedWorld("4s", 1), 4),
                          {parseAxis("traffic.rate = 100, 400"), parseAxis("database.query_time=5ms,10ms")});
        QCOMPARE(sweep.rows.size(), 16);
        // Utilisation is rate × time ÷ connections.
        const std::array busy{0.05, 0.1, 0.2, 0.4};
        for (std::size_t point = 0; point < busy.size(); ++point) {
            const auto estimate = sweep.estimate(point, 0, *findByKey(allMetrics(), "db_busy")).value();
            CHECK_NEAR(estimate.mean, busy.at(point), busy.at(point) * 0.15);
            CHECK_BETWEEN(estimate.margin, 1e-6, busy.at(point) / 2);
        }
    }

    void valuesMayHoldCommas() {
        QCOMPARE(parseAxis("panel.1.mutex=false,{ lease = \"1s\", tries = 2 }").values,
                 (std::vector<std::string>{"false", "{ lease = \"1s\", tries = 2 }"}));
    }

    void badPointsAreRefusedBeforeAnyRun() {
        const Study study(parseScenario("", "test.toml"),
                          {1, 1, {}, [](std::size_t, std::size_t) { QFAIL("It ran"); }});
        for (const auto* axis : {"traffic.rate=1,x", "traffic.rat=1", "seed=1,2", "panel.2.mutex=true"})
            QVERIFY_THROWS_EXCEPTION(InputError, Sweep(study, {parseAxis(axis)}));
    }

    void theLimitOfAPlainQueueIsThatOfTheory() {
        // In an M/M/1 queue the mean latency is 1 / (mu - lambda): with mu = 100, it is 50 ms at lambda = 80.
        const Study study = studyOf(
            uncachedWorld("1000s", 30) + "database.connections = 1\n[[expect]]\nmetric = 'latency_mean_ms'\nmax = 50",
            3);
        const BreakingPoint point = findBreakingPoints(study, "traffic.rate").at(0);
        QCOMPARE(point.holds, BreakingPoint::Holds::Below);
        CHECK_NEAR(std::get<double>(point.limit), 80, 4);
    }

    void aLimitMayLieBelow() {
        // 500 queries of 10 ms keep 5 connections busy: 71% of 7, and 83% of 6.
        const Study study = studyOf(uncachedWorld("20s", 500) + "[[expect]]\nmetric = 'db_busy'\nmax = 0.77");
        const BreakingPoint point = findBreakingPoints(study, "panel.No defense.database.connections").at(0);
        QCOMPARE(point.holds, BreakingPoint::Holds::Above);
        QCOMPARE(point.limit, Value(std::int64_t{7}));
    }

    void onlyAFilterStopsFreshIdsFromManyClients() {
        const Study study = studyOf(cachedWorld("1s", 100) + eventAt("0s", "penetration", "clients = 10000") +
                                    "[[expect]]\nmetric = 'db_queries'\nmax = 100");
        const auto sets = suggestDefenses(study).at(0).sets;
        QCOMPARE(sets.size(), 1);
        QVERIFY(sets[0].defenses == std::vector{findByKey(allDefenses(), "bloom")});
    }

    void headroomFollowsRenewalTheory() {
        // Each of 1,000 rows is read 5 times a second: 1.05 misses, then 300 hits.
        CHECK_NEAR(usualDatabaseLoad(Config(parseScenario(cachedWorld("1s", 5000), {}).world)), 5000 * 1.05 / 301.05,
                   0.01);
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "study_long_test.moc"
