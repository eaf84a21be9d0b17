#include <sstream>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include "core/analysis/monitor.h"
#include "core/engine/simulation.h"
#include "core/output/formats.h"
#include "core/scenario/reader.h"
#include "tests/support/runs.h"

using namespace cachestorm;

namespace {

constexpr std::size_t kLongestSentence = 85;

/// The default service with these defenses. The event, if any, is at 2 s.
std::string scenarioWith(std::string_view event, std::string_view defenses, std::string_view duration) {
    auto toml = fmt::format("duration = '{}'\n[[panel]]\nname = 'Panel'\n{}\n", duration, defenses);
    if (!event.empty()) toml += fmt::format("[[event]]\nat = '2s'\n{}\n", event);
    return toml;
}

/// One for each frame.
std::vector<Diagnosis> diagnosesOf(const std::string& toml) {
    const Scenario scenario = parseScenario(toml, "test.toml");
    Monitor monitor(scenario.world);
    std::vector<Diagnosis> diagnoses;
    Simulation(scenario, scenario.panels.front()).finishAt(scenario.duration, [&](const Frame& frame) {
        monitor.add(frame);
        diagnoses.push_back(monitor.diagnosis());
    });
    return diagnoses;
}

QString keyOf(const Diagnosis& diagnosis) {
    return diagnosis.failure != nullptr ? QString::fromStdString(std::string(diagnosis.failure->key)) : "";
}

}  // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void defaultRunIsSilent() {
        const auto panel = testing::runText("").panels.front();
        QVERIFY(panel.alerts.empty());
        QVERIFY(panel.diagnoses.empty());
    }

    void explains_data() {
        QTest::addColumn<QString>("event");
        QTest::addColumn<QString>("defenses");
        QTest::addColumn<QString>("at");
        QTest::addColumn<QString>("failure");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* event, const char* defenses, const char* at,
                            const char* failure,
                            const char* words) { QTest::newRow(name) << event << defenses << at << failure << words; };
        const auto* penetration = "kind = 'penetration'";
        const auto* breakdown = "kind = 'breakdown'\nlead = '1s'";
        const auto* avalanche = "kind = 'avalanche'\nlead = '1s'";
        const auto* outage = "kind = 'cache_outage'";
        row("penetration", penetration, "", "5s", "penetration", "find no row");
        row("markers", penetration, "null_cache = true", "5s", "penetration", "no null marker");
        // 3,000 of 8,000 requests a second are the attack.
        row("bloom", penetration, "bloom = true", "5s", "", "Bloom filter answers 3");
        row("validation", "kind = 'penetration'\nids = 'invalid'", "validation = true", "5s", "",
            "refused at the door");
        row("stampede", breakdown, "", "3.2s", "breakdown", "hot key is missing");
        row("after the stampede", breakdown, "", "7s", "breakdown", "jammed the database");
        row("mutex", breakdown, "mutex = true", "4s", "", "waited for a load");
        row("logical expiry", breakdown, "logical_expiry = true", "3.8s", "", "expired value");
        row("avalanche", avalanche, "", "3.5s", "avalanche", "keys expired");
        row("jitter", avalanche, "ttl_jitter = true", "11s", "", "keeps up");
        row("outage", outage, "", "4s", "cache_outage", "Redis is down");
        row("hang", "kind = 'cache_outage'\nmode = 'hang'", "", "2.8s", "cache_outage", "does not answer");
        row("shard", outage, "shards = true", "4s", "cache_outage", "meet an error");
        row("local cache", outage, "local_cache = true\nbulkhead = true", "4s", "cache_outage", "local caches");
        row("fallback", outage, "bulkhead = true\nfallback = true", "4s", "cache_outage", "stand-in");
        row("back empty", outage, "bulkhead = true", "14s", "cache_outage", "Redis is back");
        row("read-only", outage, "bulkhead = true\nfailover = { clients_follow = false }", "18s", "cache_errors",
            "read-only");
        row("flush", "kind = 'cache_flush'", "", "3s", "cache_emptied", "lost its keys");
        row("slowdown", "kind = 'db_slowdown'", "", "5s", "slow_database", "Queries take");
        row("surge", "kind = 'surge'", "rate_limit = { per = 'service' }", "5s", "surge", "5 times the usual");
        row("cold", "", "cache = { start = 'cold' }", "2s", "cold_cache", "started empty");
        row("small cache", "", "cache = { max_keys = 2000 }", "3s", "cache_too_small", "evicts");
        row("full cache", "", "cache = { max_keys = 7000, eviction = 'noeviction' }", "3s", "cache_errors", "full");
        row("small pool", "", "database = { connections = 1 }", "4s", "overload", "cannot keep up");
        row("few workers", "", "app = { instances = 1, workers = 2 }", "3s", "overload", "too few workers");
        row("global lock", "", "mutex = { scope = 'global' }", "5s", "lock_waits", "pile up");
        row("low limit", "", "rate_limit = { per = 'service', rate = 2000 }", "4s", "refusals", "refuses");
        row("short timeout", "", "database = { timeout = '2ms', connections = 100 }", "4s", "timeouts", "timeout");
        row("half a filter", "", "bloom = { loaded = 0.5 }", "2s", "rows_denied", "a row that exists");
        // Key 1 gets 3.7% of the reads.
        row("no invalidation", "kind = 'update'\nkey = 1", "cache = { on_write = 'nothing', start = 'full' }", "7s",
            "stale_answers", "old version");
    }

    void explains() {
        QFETCH(QString, event);
        QFETCH(QString, defenses);
        QFETCH(QString, at);
        QFETCH(QString, failure);
        QFETCH(QString, words);
        const auto diagnoses = diagnosesOf(scenarioWith(event.toStdString(), defenses.toStdString(), at.toStdString()));
        const auto sentence = QString::fromStdString(diagnoses.back().sentence.english());
        QCOMPARE(keyOf(diagnoses.back()), failure);
        QVERIFY2(sentence.contains(words), qPrintable(sentence));
        for (const auto& diagnosis : diagnoses) {
            const auto english = diagnosis.sentence.english();
            QVERIFY2(!english.empty() && english.size() <= kLongestSentence, english.c_str());
        }
    }

    void keepsTheCauseUntilRecovery_data() {
        QTest::addColumn<QString>("kind");
        for (const auto* kind : {"penetration", "breakdown", "avalanche", "cache_outage"}) QTest::newRow(kind) << kind;
    }

    void keepsTheCauseUntilRecovery() {
        QFETCH(QString, kind);
        const auto diagnoses = diagnosesOf(scenarioWith(fmt::format("kind = '{}'", kind.toStdString()), "", "35s"));
        QStringList named;
        for (const auto& diagnosis : diagnoses) {
            if (named.empty() || named.back() != keyOf(diagnosis)) named << keyOf(diagnosis);
            if (diagnosis.health == Health::Failing) QCOMPARE(keyOf(diagnosis), kind);
        }
        QCOMPARE(named, QStringList({"", kind, ""}));
        QCOMPARE(diagnoses.back().health, Health::Healthy);
    }

    void retriesOutliveTheirCause() {
        const auto diagnoses =
            diagnosesOf(scenarioWith("kind = 'cache_flush'", "database = { timeout = '300ms' }", "16s") +
                        "[traffic]\nskew = 0\nretries = 3");
        QCOMPARE(keyOf(diagnoses[50]), "cache_emptied");
        QCOMPARE(keyOf(diagnoses.back()), "retry_storm");
    }

    void runReportsFindings() {
        const Scenario scenario = parseScenario(scenarioWith("kind = 'cache_outage'", "", "5s"), "test.toml");
        const RunResult result = runScenario(scenario, {.keepSeries = true});

        std::ostringstream json;
        writeJson(json, scenario, result);
        const auto panel = QJsonDocument::fromJson(QByteArray::fromStdString(json.str()))
                               .object()
                               .value("panels")
                               .toArray()
                               .at(0)
                               .toObject();
        const auto diagnoses = panel.value("diagnoses").toArray();
        QCOMPARE(diagnoses.size(), 1);
        QCOMPARE(diagnoses.at(0)["failure"].toString(), "cache_outage");
        // The first frame of the outage ends at 2.1 s.
        QCOMPARE(diagnoses.at(0)["from_s"].toDouble(), 2.1);
        QVERIFY(diagnoses.at(0)["to_s"].isNull());
        QStringList critical;
        for (const auto alert : panel.value("alerts").toArray()) {
            if (alert.toObject().value("critical").toBool()) critical << alert.toObject().value("kind").toString();
        }
        QCOMPARE(critical, QStringList({"hit_rate_critical", "p99_high"}));

        std::ostringstream table;
        writeTable(table, scenario, result);
        QVERIFY(QString::fromStdString(table.str()).simplified().contains("diagnosis cache_outage 2.1s to the end"));
    }
};

QTEST_APPLESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
