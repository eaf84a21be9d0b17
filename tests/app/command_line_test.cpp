#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include "core/scenario/built_in.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

namespace {

using namespace cachestorm::testing;

/// Every row is cached, and nobody comes in the last 200 ms.
const QString kScenario =
    "name = '缓存'\nduration = '1s'\ndata.keys = 100\ntraffic.rate = 500\ncache.start = 'full'\n"
    "[[event]]\nat = '700ms'\nkind = 'set'\nto.traffic.rate = 0\n"
    "[[panel]]\nname = '=1+1'\n"
    "[[panel]]\nname = 'Lock, \"short\"'\nmutex = true\n"
    "[[expect]]\npanel = '=1+1'\nmetric = 'hit_rate'\nmin = 1\n";

const QStringList kDocumentedMetrics =
    QString(
        "requests correct stale wrong degraded rejected failed success_rate answered_rate expired_served "
        "cache_hits cache_misses hit_rate db_queries db_writes db_busy db_queue workers_busy latency_mean_ms "
        "latency_p50_ms latency_p99_ms latency_max_ms cache_keys expired_keys evicted_keys")
        .split(' ');

}  // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString path() const { return folder_.filePath("my 场景.toml"); }

    [[nodiscard]] Ending run(const QStringList& options = {}, const QString& text = kScenario,
                             const QString& outputFile = {}) const {
        writeFile(path(), text.toUtf8());
        return launch(QStringList{"run", path()} + options, outputFile);
    }

    QTemporaryDir folder_;

private slots:
    void theTableComparesThePanels() {
        const Ending ending = run();
        QCOMPARE(ending.status, 0);
        QCOMPARE(ending.err, "");
        QVERIFY(ending.out.startsWith("缓存"));
        QVERIFY(ending.out.contains(QRegularExpression("=1\\+1 +Lock, \"short\"\n")));
        QVERIFY(ending.out.contains(QRegularExpression("\nhit_rate +100% +100%\n")));
    }

    void anUnmetExpectationIsStatusOneAndStillGivesTheResults() {
        const Ending ending = run({"--json", "--set", "cache.start=cold"});
        QCOMPARE(ending.status, 1);
        QVERIFY(ending.err.contains("hit_rate"));
        QCOMPARE(ending.json().value("expectations")[0]["met"], QJsonValue(false));
    }

    void anExpectationWithNothingToMeasureIsNotMet() {
        const Ending ending = run({"--json", "--set", "expect.1.from=800ms"});
        QCOMPARE(ending.status, 1);
        QVERIFY(ending.json().value("expectations")[0]["value"].isNull());
    }

    void aBadFileIsStatusTwoWithItsLine() {
        const Ending ending = run({"--json"}, "[cache]\nttl = 60\n");
        QCOMPARE(ending.status, 2);
        QCOMPARE(ending.out, "");
        QVERIFY2(ending.err.contains(path() + ":2: "), qPrintable(ending.err));
    }

    void badOptionsAreStatusTwo_data() {
        QTest::addColumn<QString>("hint");
        QTest::newRow("--jsn") << "--jsn";
        QTest::newRow("--json --csv") << "excludes";
        QTest::newRow("--seed x") << "whole number";
        QTest::newRow("--seed=-1") << "from 0";
        QTest::newRow("--threads 0") << "from 1";
        QTest::newRow("--set trafic.rate=1") << "\"traffic\"";
        QTest::newRow("--set duration=8760h --set event.1.to.traffic.rate=5000") << "Shorten the duration";
        QTest::newRow("--json --set duration=100h") << "Shorten the duration";
    }

    void badOptionsAreStatusTwo() {
        QFETCH(QString, hint);
        const Ending ending = run(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(ending.status, 2);
        QCOMPARE(ending.out, "");
        QVERIFY2(ending.err.contains(hint), qPrintable(ending.err));
    }

    void aFileThatCannotBeReadIsStatusTwo() {
        for (const auto& name : {folder_.filePath("absent.toml"), folder_.path(), QString("playgrund")}) {
            const Ending ending = launch({"run", name});
            QCOMPARE(ending.status, 2);
            QVERIFY2(ending.err.contains(name), qPrintable(ending.err));
        }
    }

    void aFullDiskIsStatusThree() {
        for (const auto& ending : {run({}, kScenario, "/dev/full"), run({"--json"}, kScenario, "/dev/full"),
                                   run({"--csv"}, kScenario, "/dev/full"), launch({"list"}, "/dev/full")}) {
            QCOMPARE(ending.status, 3);
            QVERIFY(ending.err.contains("Cannot write"));
        }
    }

    void jsonHasTheDocumentedShape() {
        const QJsonObject json = run({"--json"}).json();
        QCOMPARE(json["format"].toInt(), 1);
        QCOMPARE(json["scenario"].toString(), "缓存");
        QCOMPARE(json["seed"].toInt(), 1);
        QCOMPARE(json["mode"].toString(), "simulated");
        QCOMPARE(json["interval_s"].toDouble(), 0.1);
        QCOMPARE(json["panels"].toArray().size(), 2);

        const QJsonValue panel = json["panels"][1];
        QCOMPARE(panel["name"].toString(), "Lock, \"short\"");
        QCOMPARE(panel["series"]["t"].toArray(), QJsonArray({0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}));
        for (const auto& metric : kDocumentedMetrics) {
            QVERIFY2(panel["totals"][metric].isDouble(), qPrintable(metric));
            QCOMPARE(panel["series"][metric].toArray().size(), 10);
        }
        QCOMPARE(panel["totals"]["unfinished"], QJsonValue(0));
        QVERIFY(panel["series"]["hit_rate"][9].isNull() && panel["series"]["latency_p99_ms"][9].isNull());
        int requests = 0;
        for (const auto count : panel["series"]["requests"].toArray()) requests += count.toInt();
        QCOMPARE(panel["totals"]["requests"].toInt(), requests);

        const QJsonValue verdict = json["expectations"][0];
        QVERIFY(verdict["panel"] == "=1+1" && verdict["metric"] == "hit_rate");
        QVERIFY(verdict["value"].toDouble() == 1 && verdict["met"].toBool());
    }

    void csvHasARowForEachPanelAndIntervalAndNoFormula() {
        const QStringList lines = run({"--csv"}).lines();
        QCOMPARE(lines.size(), 1 + 2 * 10);
        const QStringList header = lines[0].split(',');
        QCOMPARE(header.first(2), QStringList({"panel", "t"}));
        for (const auto& metric : kDocumentedMetrics) QVERIFY2(header.contains(metric), qPrintable(metric));
        QVERIFY(lines[1].startsWith("'=1+1,0.0,"));
        QCOMPARE(lines[1].split(',').size(), header.size());
        QCOMPARE(lines[1].split(',')[header.indexOf("hit_rate")], "1");
        QCOMPARE(lines[10].split(',')[header.indexOf("hit_rate")], "");
        QVERIFY(lines[20].startsWith("\"Lock, \"\"short\"\"\",0.9,"));
    }

    void theSeedDecidesTheNumbersAndThreadsDoNot() {
        const Ending seeded = run({"--json", "--seed", "7", "--threads", "1"});
        QCOMPARE(seeded.json().value("seed").toInt(), 7);
        QCOMPARE(run({"--json", "--threads", "8"}, "seed = 7\n" + kScenario).out, seeded.out);
        QVERIFY(run({"--json"}).json().value("panels") != seeded.json().value("panels"));
    }

    void listGivesEachBuiltInScenariosNameFirst() {
        const Ending ending = launch({"list"});
        QCOMPARE(ending.status, 0);
        QStringList listed;
        for (const auto& line : ending.lines()) listed << line.section(' ', 0, 0);
        QStringList builtIn;
        for (const auto& scenario : cachestorm::builtInScenarios())
            builtIn << QString::fromStdString(std::string(scenario.name));
        QCOMPARE(listed, builtIn);
    }

    void aBuiltInScenarioRunsByName() {
        const Ending ending = launch({"run", "playground", "--set", "duration=1s", "--json"});
        QCOMPARE(ending.status, 0);
        QCOMPARE(ending.json().value("scenario").toString(), "Playground");
    }

    void helpAndVersionGoToStandardOutput() {
        const Ending help = launch({"--help"});
        QCOMPARE(help.status, 0);
        for (const auto* word : {"run", "list", "Exit status"}) QVERIFY2(help.out.contains(word), word);
        const QString runHelp = launch({"run", "--help"}).out;
        for (const auto* option : {"--json", "--csv", "--seed", "--threads", "--set"})
            QVERIFY2(runHelp.contains(option), option);
        const Ending version = launch({"--version"});
        QCOMPARE(version.status, 0);
        QVERIFY(version.out.contains(QRegularExpression("^cachestorm \\d+\\.\\d+\\.\\d+\n$")));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
