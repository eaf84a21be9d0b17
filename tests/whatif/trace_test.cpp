#include <QTemporaryDir>
#include <QTest>

#include "core/analysis/run.h"
#include "core/runtime/random.h"
#include "core/scenario/reader.h"
#include "core/scenario/writer.h"
#include "core/workload/recorded_traffic.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace testing;

class TraceTest : public QObject {
    Q_OBJECT

    Scenario scenarioOn(const QByteArray& trace, const std::string& format, const std::string& more = {}) {
        writeFile(folder_.filePath("流量.txt"), trace);
        return parseScenario(
            fmt::format(
                "traffic.trace = '流量.txt'\ntraffic.trace_format = '{}'\ncache.start = 'cold'\ncache.latency = '0s'\n"
                "database.query_time = '1us'\ndatabase.distribution = 'constant'\n{}",
                format, more),
            folder_.filePath("a.toml").toStdString());
    }

    static PanelResult run(const Scenario& scenario) {
        return runScenario(scenario, {.keepSeries = true}).panels.at(0);
    }

    QTemporaryDir folder_;

private slots:
    void missesAreThoseOfATextbookLru() {
        constexpr std::size_t kRoom = 50;
        Random random(1, "trace");
        QByteArray trace = "time,key\n";
        std::list<std::uint32_t> cache;
        int misses = 0;
        for (int index = 0; index < 20'000; ++index) {
            const auto key = random.below(1 + random.below(200));
            trace += fmt::format("{},key {}\n", index / 1000.0, key).c_str();
            if (cache.remove(key) == 0) ++misses;
            cache.push_front(key);
            if (cache.size() > kRoom) cache.pop_back();
        }
        const Frame total = run(scenarioOn(trace, "csv", fmt::format("cache.max_keys = {}", kRoom))).total;
        QCOMPARE(measure(total, "requests"), 20'000);
        QCOMPARE(measure(total, "cache_misses"), misses);
        QCOMPARE(measure(total, "db_empty"), 0);
    }

    // Each reads a, b and a, writes a, and reads a.
    void everySpellingGivesTheSameRun_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("trace");
        const auto row = [](const char* name, const char* format, const char* trace) {
            QTest::newRow(name) << format << QByteArray(trace);
        };
        row("plain", "csv", "time,key,op\n0,a,get\n0.5,b,get\n1,a,\n1.5,a,set\n2,a,read");
        row("Macintosh", "csv", "time,key,op\r0,a,get\r0.5,b,get\r1,a,\r1.5,a,set\r2,a,read\r");
        row("spreadsheet", "csv",
            "\xEF\xBB\xBF"
            "Op; KEY "
            ";Note;Time\r\nGET;\"甲;\"\"\";x;10\r\n;\"乙\n\";;10,5\r\nget;\"甲;\"\"\";;11\r\n;;;\r\nSet;\"甲;\"\"\";;"
            "11,5\r\nget;\"甲;\"\"\";;1,2E+1\r\n\r\n");
        row("twitter", "twitter",
            "0,a,1,5,9,7,get,0\n0,b,5,9,7,gets,0\n1,a,1,5,9,7,get,0\n1,a,1,5,9,7,cas,60\n2,a,1,5,9,7,get,0\n");
        row("monitor", "monitor",
            "OK\n"
            "1798907460.000000 [0 127.0.0.1:1] \"MGET\" \"a \\\"\\xe4\" \"b\"\n"
            "1798907460.500000 [0 [::1]:1] \"ping\"\n"
            "1798907461.000000 [0 lua] \"get\" \"a \\\"\\xe4\"\n"
            "1798907461.500000 [0 unix:/r.sock] \"set\" \"a \\\"\\xe4\" \"v\" \"PX\" \"5\"\n"
            "1798907462.000000 [0 127.0.0.1:1] \"hgetall\" \"a \\\"\\xe4\"\n");
    }

    void everySpellingGivesTheSameRun() {
        QFETCH(const QString, format);
        QFETCH(const QByteArray, trace);
        const Scenario scenario = scenarioOn(trace, format.toStdString());
        QVERIFY(scenario.duration == 3s);
        const Frame total = run(scenario).total;
        QCOMPARE(measure(total, "cache_misses"), 3);
        QCOMPARE(measure(total, "cache_hits"), 1);
        QCOMPARE(measure(total, "db_writes"), 1);
    }

    void aBadLineIsReportedByNumber() {
        const std::initializer_list<std::tuple<const char*, const char*, std::size_t>> cases{
            {"csv", "when,key\n", 1},         {"csv", "time,key\n1,a\n\nsoon,b", 4},
            {"csv", "time,key\n2,a\n1,b", 3}, {"csv", "time,key,op\n1,a,gte", 2},
            {"csv", "time,key\n1,5,a", 2},    {"csv", "time,key\n1,\"a\n2,b", 2},
            {"monitor", "OK\n1,a", 2},        {"twitter", ",,\n", 1}};
        for (const auto& [format, trace, line] : cases) {
            try {
                scenarioOn(trace, format);
                QFAIL(trace);
            } catch (const InputError& error) {
                QCOMPARE(error.place().line, line);
            }
        }
    }

    void aKeyAddedAfterOpeningIsReportedByItsLineOnlyIfTheRunGetsThere() {
        const QByteArray start = "time,key\n" + QByteArray("0,a\n").repeated(1000) + "5,a\n";
        Scenario scenario = scenarioOn(start + "6,a\n", "csv");
        writeFile(folder_.filePath("流量.txt"), start + "6,b\n");
        try {
            run(scenario);
            QFAIL("The new key went unnoticed");
        } catch (const InputError& error) {
            QCOMPARE(error.place().line, 1003);
        }
        scenario.duration = 1s;
        QCOMPARE(measure(run(scenario).total, "requests"), 1000);
    }

    void wholeSecondsAreSpreadAndASurgePlaysFaster() {
        const QByteArray trace =
            QByteArray("0,a,1,1,1,get,0\n").repeated(100) + QByteArray("1,a,1,1,1,get,0\n").repeated(100);
        const auto requests =
            run(scenarioOn(trace, "twitter", eventAt("1s", "surge", "factor = 2"))).seriesOf("requests");
        QCOMPARE(requests[3], 10);
        QCOMPARE(requests[13], 20);
        QCOMPARE(requests[16], 0);
    }

    void setsThatAreFillsAreLeftOut() {
        QCOMPARE(
            measure(
                run(scenarioOn("time,key,op\n0,a,get\n1,a,set\n2,a,del", "csv", "traffic.trace_sets = 'fills'")).total,
                "db_writes"),
            1);
    }

    void aSavedScenarioStillFindsItsTrace() {
        const std::string text = toToml(scenarioOn("time,key\n0,a", "csv"), folder_.filePath("below").toStdString());
        QVERIFY(text.contains("trace = \"../流量.txt\""));
    }
};

QTEST_GUILESS_MAIN(TraceTest)
#include "trace_test.moc"
