// Runs on the real clock. Bounds hold on a busy machine too: they count, and never time.

#include <QDir>
#include <QTemporaryDir>

#include "core/live/live_run.h"
#include "core/scenario/reader.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace testing;

namespace {

/// Each panel's frames.
class Live {
public:
    explicit Live(const std::string& toml) {
        const Scenario scenario = parseScenario(toml, "test.toml");
        frames_.resize(scenario.panels.size());
        LiveRun(scenario, {}, scenario.duration)
            .run({[this](std::size_t panel, const Frame& frame) { frames_[panel].push_back(frame); }}, {});
    }

    double operator()(std::size_t panel, std::string_view metric, Time from = {}, Time to = kNever) const {
        return measure(sumOf(frames_.at(panel), from, to), metric);
    }

private:
    std::vector<std::vector<Frame>> frames_;
};

/// How many processes have their working folder below this one.
int processesIn(const QString& folder) {
    int count = 0;
    for (const auto& id : QDir("/proc").entryList(QDir::Dirs))
        count += QFile::symLinkTarget("/proc/" + id + "/cwd").startsWith(folder) ? 1 : 0;
    return count;
}

}  // namespace

class PrivateServersTest : public QObject {
    Q_OBJECT

private slots:
    void aLockLetsOneQueryThroughAndSurvivesARestart() {
        // The second stampede comes after Redis has lost its scripts. A lock that was not released would stay a key.
        const std::string hot = "rate = 300\nfor = '1s'\nlead = '400ms'";
        const Live run(emptyWorld("5s") + eventAt("0s", "breakdown", hot) +
                       eventAt("1.5s", "cache_outage", "for = '300ms'") + eventAt("3s", "breakdown", hot) +
                       "[[panel]]\n[[panel]]\nmutex = true");
        CHECK_BETWEEN(run(0, "db_queries", 3s), 30, 300);
        QCOMPARE(run(1, "db_queries", 3300ms), 1);
        QCOMPARE(run(1, "success_rate"), 1);
        QCOMPARE(run(1, "cache_keys", 4800ms), 1);
    }

    void aKilledServerReturnsEmptyUnlessItPersists() {
        const Live run(cachedWorld("4s", 200) + eventAt("1s", "cache_outage", "for = '500ms'") +
                       "[[panel]]\n[[panel]]\npersistence.loading = '200ms'");
        for (const std::size_t panel : {0, 1}) QCOMPARE(run(panel, "hit_rate", 1300ms, 1500ms), 0);
        // At most 500 of the 1,000 rows have been read again.
        CHECK_BETWEEN(run(0, "hit_rate", 3s), 0.05, 0.5);
        QCOMPARE(run(1, "hit_rate", 3500ms), 1);
    }

    void aFrozenServerCostsEachReadItsTimeout() {
        const Live run(cachedWorld("2s", 100) + "cache.timeout = '300ms'" +
                       eventAt("500ms", "cache_outage", "mode = 'hang'"));
        CHECK_BETWEEN(run(0, "latency_p50_ms", 1s), 300, 3000);
        QCOMPARE(run(0, "hit_rate", 1s), 0);
    }

    void sentinelsPromoteAReplicaThatHasTheData() {
        const Live run(
            cachedWorld("9s", 100) + eventAt("1s", "cache_outage", "for = '1m'") +
            "[[panel]]\nfailover.after = '1s'\n[[panel]]\nfailover = { after = '1s', clients_follow = false }");
        QCOMPARE(run(0, "hit_rate", 8500ms), 1);
        QCOMPARE(run(1, "hit_rate", 2s), 0);
    }

    void aClusterLosesOneShardOrAll() {
        const Live run(cachedWorld("5s", 300) + eventAt("500ms", "cache_outage", "for = '1m'") +
                       "[[panel]]\nshards = true\n[[panel]]\nshards.full_coverage = true");
        CHECK_NEAR(run(0, "hit_rate", 3s), 2.0 / 3, 0.1);
        QCOMPARE(run(1, "hit_rate", 4s), 0);
    }

    void anEventThatComesLateIsDueAtOnce() {
        const Scenario scenario = parseScenario(emptyWorld("1s") + eventAt("0s", "cache_flush"), "test.toml");
        Simulation simulation(scenario, scenario.panels[0]);
        simulation.runUntil(250ms, [](const Frame&) {});
        simulation.addEvent(scenario.events[0]);
        QVERIFY(simulation.nextDue() == 250ms);
    }

    void maxKeysBecomesAMemoryLimit() {
        const Live run(cachedWorld("3s", 500) + "cache.max_keys = 400");
        CHECK_NEAR(run(0, "cache_keys", 1s), 400, 60);
        CHECK_NEAR(run(0, "hit_rate", 1s), 0.4, 0.1);
        QVERIFY(run(0, "evicted_keys") > 400);
    }

    void serversEndWithTheProgram_data() {
        QTest::addColumn<bool>("killed");
        QTest::newRow("terminated") << false;
        QTest::newRow("killed") << true;
    }

    void serversEndWithTheProgram() {
        QFETCH(const bool, killed);
        const QTemporaryDir folder;
        Program program({"run", "playground", "--live", "--set", "traffic.rate=10"}, {{"TMPDIR", folder.path()}});
        QTRY_COMPARE_WITH_TIMEOUT(processesIn(folder.path()), 3, 60'000);
        killed ? program.kill() : program.terminate();
        QCOMPARE(program.ending().out, "");
        QTRY_COMPARE(processesIn(folder.path()), 0);
        QTRY_VERIFY(QDir(folder.path()).isEmpty());
    }

    void withoutRedisOnlyLiveModeFails() {
        const QTemporaryDir folder;
        const QString file = writeFile(folder.filePath("a.toml"), "duration = '1s'");
        QCOMPARE(Program({"run", file}, {{"PATH", folder.path()}}).ending().status, 0);
        const Ending ending = Program({"run", file, "--live"}, {{"PATH", folder.path()}}).ending();
        QCOMPARE(ending.status, 3);
        QVERIFY(ending.err.contains("apt install redis-server"));
    }

    void aMachineThatCannotKeepUpSaysSo() {
        const Ending ending = launch({"run", "playground", "--live", "--set", "traffic.rate=9000000"});
        QCOMPARE(ending.status, 3);
        QVERIFY2(ending.err.contains("cannot keep up"), qPrintable(ending.err));
    }
};

QTEST_GUILESS_MAIN(PrivateServersTest)
#include "private_servers_test.moc"
