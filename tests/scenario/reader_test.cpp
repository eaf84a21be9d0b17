#include "core/scenario/reader.h"

#include <numeric>

#include <QTest>

#include <fmt/format.h>

#include "core/runtime/random.h"
#include "core/scenario/config.h"
#include "core/scenario/size_check.h"
#include "core/scenario/writer.h"
#include "tests/support/random_scenario.h"

using namespace cachestorm;

namespace {

const QString kSample =
    "name = 'Sample'\nduration = '90s'\n"
    "[traffic]\nrate = 8000\nwrites = 0.07\n"
    "[cache]\nttl = '1500ms'\nlatency = '0.25ms'\neviction = 'volatile-lru'\n"
    "[[event]]\nat = '10s'\nkind = 'penetration'\n"
    "[[panel]]\nname = 'Plain'\n"
    "[[panel]]\nname = 'Lock v1.2'\nmutex = { lease = '1s' }\nbloom = true\n"
    "[[expect]]\npanel = 'Plain'\nmetric = 'success_rate'\nmin = 0.5\n";

Scenario read(const QString& text, const std::vector<std::string>& overrides = {}) {
    return parseScenario(text.toStdString(), "case.toml", overrides);
}

QString sampleWith(const QString& before, const QString& after) {
    if (!kSample.contains(before)) throw std::logic_error("The sample lacks " + before.toStdString());
    return QString(kSample).replace(before, after);
}

template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyFileHasTheDocumentedDefaults() {
        const Scenario scenario = read("");
        QVERIFY(scenario.name == "Untitled" && scenario.seed == 1 && scenario.duration == 60s);
        QCOMPARE(scenario.panels.size(), 1U);
        const Config config(scenario.world);
        QCOMPARE(config.keys, 10'000);
        QVERIFY(config.traffic.rate == 5000 && config.traffic.skew == 0.8 && config.traffic.timeout == 3s);
        QVERIFY(config.app.instances == 4 && config.app.workers == 200 && config.app.backlog == 1000);
        QVERIFY(config.cache.ttl == 60s && config.cache.latency == 500us && config.cache.timeout == 1s);
        QVERIFY(config.database.timeout == 2s && config.database.queueLimit == 10'000);
        QCOMPARE(config.database.capacity(), 1000.0);
    }

    void theSampleMeansWhatItSays() {
        const Scenario scenario = read(kSample);
        const Config config(scenario.world);
        QVERIFY(scenario.duration == 90s && scenario.events.at(0).at == 10s);
        QVERIFY(config.traffic.rate == 8000 && config.traffic.writes == 0.07);
        QVERIFY(config.cache.ttl == 1500ms && config.cache.latency == 250us);
        QVERIFY(config.cache.eviction == Eviction::VolatileLru);
        QVERIFY(scenario.panels.at(1).settings.defense("mutex")->given.at("lease") == Value(Duration(1s)));
    }

    void otherSpellingsMeanTheSame_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("byte order mark") << QChar(0xFEFF) + kSample;
        QTest::newRow("CRLF") << sampleWith("\n", "\r\n");
        QTest::newRow("indented") << sampleWith("\n", "  \n\n\t");
        QTest::newRow("case of a key") << sampleWith("rate = 8000", "Rate = 8000");
        QTest::newRow("case of a table") << sampleWith("[[panel]]", "[[Panel]]");
        QTest::newRow("case of a word") << sampleWith("volatile-lru", " Volatile-LRU ");
        QTest::newRow("case of a kind") << sampleWith("penetration", "PENETRATION");
        QTest::newRow("case of a panel") << sampleWith("panel = 'Plain'", "panel = 'plain '");
        QTest::newRow("spaces round a name") << sampleWith("'Sample'", "' Sample '");
        QTest::newRow("seconds") << sampleWith("1500ms", "1.5 S");
        QTest::newRow("minutes") << sampleWith("90s", "1.5m");
        QTest::newRow("micro sign") << sampleWith("0.25ms", "250µs");
        QTest::newRow("Greek mu") << sampleWith("0.25ms", "250μs");
        QTest::newRow("percent") << sampleWith("0.07", "'7 %'");
        QTest::newRow("exponent") << sampleWith("8000", "8e3");
        QTest::newRow("quoted number") << sampleWith("8000", "'8000'");
        QTest::newRow("dotted key") << sampleWith("mutex = { lease = '1s' }", "mutex.lease = '1s'");
        QTest::newRow("empty table") << sampleWith("bloom = true", "bloom = {}");
        QTest::newRow("never") << sampleWith("bloom = true", "bloom.rebuild_every = 'never'");
        QTest::newRow("off") << sampleWith("bloom = true", "bloom = true\nbreaker = false");
    }

    void otherSpellingsMeanTheSame() {
        QFETCH(QString, text);
        QVERIFY(read(text) == read(kSample));
    }

    void chineseNamesAreKept() {
        const Scenario scenario = read(sampleWith("Plain", "无防御"), {"panel.无防御.mutex=true"});
        QCOMPARE(scenario.panels[0].name, "无防御");
        QVERIFY(scenario.expectations[0].panel == "无防御");
        QVERIFY(scenario.panels[0].settings.defense("mutex") != nullptr);
    }

    void badInputNamesItsLineAndARemedy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("remedy");
        const auto row = [](const char* name, const QString& text, int line, const char* remedy) {
            QTest::newRow(name) << text << line << remedy;
        };
        const QString event = "[[event]]\nat = '1s'\n";
        const QString expect = "[[expect]]\nmetric = 'stale'\n";
        row("not TOML", "seed = 1\nduration = 60s", 2, "quotes");
        row("key twice", "seed = 1\nseed = 2", 2, "each key once");
        row("key in two cases", "Seed = 1\nseed = 2", 2, "Remove one");
        row("misspelt key", "[cache]\n\ntll = '1s'", 3, "\"ttl\"");
        row("misspelt defense", "[[panel]]\njitter = true", 2, "\"ttl_jitter\"");
        row("misspelt parameter", "[[panel]]\nmutex = { leas = '1s' }", 2, "\"lease\"");
        row("misspelt word", "[cache]\nstart = 'could'", 2, "\"cold\"");
        row("misspelt kind", event + "kind = 'avalanch'", 3, "\"avalanche\"");
        row("misspelt metric", "[[expect]]\nmetric = 'hitrate'\nmin = 0", 2, "\"hit_rate\"");
        row("misspelt panel", "[[panel]]\nname = 'Lock'\n" + expect + "panel = 'Look'", 5, "\"Lock\"");
        row("bare duration", "[cache]\nttl = 60", 2, "\"60s\"");
        row("unknown unit", "duration = '2 weeks'", 1, "\"1h\"");
        row("bare percentage", "[traffic]\nwrites = 20", 2, "\"20%\"");
        row("negative", "[traffic]\nrate = -1", 2, "from 0 to");
        row("not a number", "[traffic]\nrate = nan", 2, "plain number");
        row("decimal comma", "[traffic]\nskew = '0,8'", 2, "plain number");
        row("fraction of a count", "[app]\nworkers = 1.5", 2, "whole number");
        row("no connections", "[database]\nconnections = 0", 2, "from 1 to");
        row("number for a flag", "[[panel]]\nmutex = 2", 2, "true or false");
        row("list for a value", "seed = [1]", 1, "Write a number");
        row("single brackets", "\n[panel]\nname = 'A'", 2, "[[panel]]");
        row("event without a time", "\n[[event]]\nkind = 'surge'", 2, "at = ");
        row("event after the end", "duration = '500ms'\n" + event + "kind = 'surge'", 3, "duration longer");
        row("another kind's key", event + "kind = 'cache_flush'\nfactor = 1", 4, "at, kind");
        row("traffic in a panel", "[[panel]]\ntraffic.rate = 1", 2, "top of the file");
        row("rows in mid-run", event + "kind = 'set'\nto.data.keys = 5", 4, "top of the file");
        row("two panels of one name", "[[panel]]\nname = 'A'\n[[panel]]\nname = 'a'", 4, "Rename");
        row("no bound", expect, 1, "min, max");
        row("crossed bounds", expect + "min = 2\nmax = 1", 3, "Swap");
        row("window inside an interval", expect + "max = 1\nfrom = '1.25s'", 4, "\"1.2s\"");
        row("newer format", "novelty = 1\nformat = 2", 2, "Update");

        row("too many rows", "[data]\nkeys = 1e12", 2, "to 20000000");
        row("too long a run", "duration = '1e30h'", 1, "to 8760h");
        row("too many panels", QString("[[panel]]\n").repeated(33), 33, "limit is 32");
        row("too many events", QString(event + "kind = 'cache_flush'\n").repeated(10'001), 30'001, "limit is 10000");
        row("too many rows in all", "[data]\nkeys = 2e7\n" + QString("[[panel]]\n").repeated(4), 1, "fewer");
        row("too high a rate in all", "[traffic]\nrate = 5e6\n" + event + "kind = 'surge'", 1, "Lower the rates");
        row("too many waiting", "[traffic]\nrate = 5e6\ntimeout = '1h'", 1, "client timeout");
        row("too long a line", "\nname = '" + QString(20'000, 'x') + "'", 2, "limit is 10000");
        row("deep lists", "x = " + QString("[\n").repeated(100'000), 257, "depth");
        row("deep keys", QString("a.").repeated(4000) + "a = 1", 1, "\"app\"");
        row("deep keys in deep lists",
            "x = [\n" + QString("{" + QString("a.").repeated(4900) + "a = [\n").repeated(120) +
                QString("]}\n").repeated(120) + "]",
            2, "limit is 200");
        row("the deepest that is let through",
            "x = [\n" + QString("{" + QString("a.").repeated(200) + "a = [\n").repeated(127) +
                QString("]}\n").repeated(127) + "]",
            1, "The choices are format, name");
    }

    void badInputNamesItsLineAndARemedy() {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, remedy);
        const QString message = refusalOf([&] { read(text); });
        QVERIFY2(message.startsWith(QString("case.toml:%1: ").arg(line)) && message.contains(remedy),
                 qPrintable(message));
    }

    void anEndlessFileOrRunIsRefused() {
        QVERIFY(refusalOf([] { loadScenario("/dev/zero"); }).contains("4 MiB"));
        const Scenario year = read("duration = '8760h'");
        QVERIFY(refusalOf([&] { checkWork(year, year.duration, {}); }).contains("Shorten the duration"));
    }

    // Anything but an InputError escapes, and fails the test.
    void aDamagedFileIsRefusedOrReadsBackTheSame() {
        Random random(1, "damage");
        constexpr std::string_view kBytes = "[]{}=.,'\"\\\n\r\t #-+e0159%\xff\xe4";
        const auto anyBelow = [&](std::size_t size) { return random.below(static_cast<std::uint32_t>(size)); };
        int refused = 0;
        for (int round = 0; round < 1000; ++round) {
            std::string text = toToml(testing::randomScenario(round % 20));
            text.replace(anyBelow(text.size()), anyBelow(3), anyBelow(3), kBytes[anyBelow(kBytes.size())]);
            std::optional<Scenario> scenario;
            if (refusalOf([&] { scenario = parseScenario(text, "damaged"); }) != "accepted") ++refused;
            QVERIFY2(!scenario || parseScenario(toToml(*scenario), "saved") == *scenario, text.c_str());
        }
        QVERIFY(refused > 500);
    }

    void awkwardTextSurvivesSaving() {
        for (const auto* description : {"\nstarts with a break", "ends with a quote\n\"", "a\r\nb\tc\\\n",
                                        "'''\n\"\"\"", "缓存\n雪崩", " \x01\x7f "}) {
            Scenario scenario = read(kSample);
            scenario.name = "\"A\" \\ 'b'";
            scenario.description = description;
            QCOMPARE(parseScenario(toToml(scenario), "saved").description, description);
            QCOMPARE(parseScenario(toToml(scenario), "saved").name, scenario.name);
        }
    }

    void aLongDescriptionOrListSurvivesSaving() {
        Scenario scenario = read(kSample);
        scenario.description =
            QString("See [1]. 缓存雪崩. ").repeated(2000).toStdString() + std::string(500, ' ') + "\n\t.";
        std::vector<RowId> ids(5000);
        std::ranges::iota(ids, 1);
        scenario.panels[0].settings.defenses["refresh_ahead"] = Values{{{"keys", ids}}};
        QVERIFY(parseScenario(toToml(scenario), "saved") == scenario);
    }

    void anOverrideEqualsAnEdit_data() {
        QTest::addColumn<QString>("edited");
        QTest::newRow("traffic.rate=100") << sampleWith("8000", "100");
        QTest::newRow(" Cache.TTL = 2 s") << sampleWith("1500ms", "2s");
        QTest::newRow("traffic.writes=20%") << sampleWith("0.07", "0.2");
        QTest::newRow("app.workers=5") << "app.workers = 5\n" + kSample;
        QTest::newRow("name=a=b") << sampleWith("Sample", "a=b");
        QTest::newRow("event.1.rate=7") << sampleWith("at = '10s'", "at = '10s'\nrate = 7");
        QTest::newRow("panel.2.mutex.lease=3s") << sampleWith("'1s'", "'3s'");
        QTest::newRow("panel.Lock v1.2.bloom=false") << sampleWith("bloom = true", "");
        QTest::newRow("panel.2.bloom.fpp=5%") << sampleWith("bloom = true", "bloom.fpp = 0.05");
        QTest::newRow("panel.2.mutex={tries=3}") << sampleWith("lease = '1s'", "tries = 3");
        QTest::newRow("panel.plain.breaker=on") << sampleWith("name = 'Plain'", "name = 'Plain'\nbreaker = true");
    }

    void anOverrideEqualsAnEdit() {
        QFETCH(QString, edited);
        QVERIFY(read(kSample, {QTest::currentDataTag()}) == read(edited));
    }

    void anOverrideReachesThePanelOfAFileWithoutOne() {
        QVERIFY(read("", {"panel.1.mutex=true"}) == read("[[panel]]\nname = 'No defense'\nmutex = true"));
    }

    void aBadOverrideIsBlamedOnTheOption() {
        for (const auto* assignment : {"traffic.rate", "=1", "traffic.rat=1", "cache.ttl=60", "panel.3.mutex=true",
                                       "panel.1=x", "panel.1.mutex={", "traffic.rate.x=1"}) {
            const QString message = refusalOf([&] { read(kSample, {assignment}); });
            QVERIFY2(message.startsWith("--set: "), qPrintable(message));
        }
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
