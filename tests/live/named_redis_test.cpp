#include <set>

#include <QJsonArray>
#include <QTemporaryDir>

#include "core/error.h"
#include "core/live/live_target.h"
#include "core/scenario/reader.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test_redis.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace testing;

namespace {

std::set<std::string> keysOf(TestRedis& redis, const std::string& pattern) {
    std::set<std::string> all;
    redis.client().scan(pattern, [&](const std::vector<std::string>& keys) {
        all.insert(keys.begin(), keys.end());
        return true;
    });
    return all;
}

/// The owner's keys with their values and deadlines, and the configuration.
std::vector<std::string> stateOf(TestRedis& redis) {
    std::vector<std::string> state;
    for (const auto& key : keysOf(redis, "*")) {
        if (key.starts_with("cachestorm:")) continue;
        state.push_back(fmt::format("{} {} {}", key, textOf(*redis.client().call({"GET", key})),
                                    redis.number({"PEXPIRETIME", key})));
    }
    const auto settings = redis.client().call({"CONFIG", "GET", "*"});
    for (std::size_t index = 0; index < settings->elements; ++index)
        state.emplace_back(textOf(*settings->element[index]));
    return state;
}

/// Entries without a TTL, locks, tokens, markers, a flush and an outage.
std::string everything(std::string_view duration) {
    return cachedWorld(duration, 300) + "traffic.writes = 0.1" + eventAt("0s", "penetration", "rate = 100") +
           eventAt("300ms", "cache_flush") + eventAt("600ms", "cache_outage", "for = '200ms'") +
           "[[panel]]\nlogical_expiry = true\nbloom.stored_in = 'redis'\n"
           "[[panel]]\nmutex = true\nfill_token = true\nnull_cache = true";
}

}  // namespace

class NamedRedisTest : public QObject {
    Q_OBJECT

    QString scenario(const std::string& text) { return writeFile(folder_.filePath("a.toml"), text.c_str()); }

    static bool failsWith(const Ending& ending, int status, const char* words) {
        const bool right =
            ending.status == status && ending.err.contains(words) && !ending.err.contains(TestRedis::kPassword);
        if (!right) qWarning() << ending.status << ending.err;
        return right;
    }

    QTemporaryDir folder_;

private slots:
    void aRunAndACheckupLeaveItAsItWas() {
        TestRedis redis;
        redis.store("item:", 50, 1h);
        redis.store("{1}", 50, {});
        const auto before = stateOf(redis);
        const QString written = folder_.filePath("written.toml");
        for (const QStringList& call :
             {QStringList{"run", scenario(everything("2s")), "--json"}, {"inspect", "--scenario", written}}) {
            const Ending ending = launch(call + QStringList{"--redis", redis.url()});
            QVERIFY2(ending.status == 0, qPrintable(ending.err));
            QVERIFY(!(ending.out + ending.err + readFile(written)).contains(TestRedis::kPassword));
            QCOMPARE(redis.number({"DBSIZE"}), 100);
        }
        const auto calls = redis.client().call({"INFO", "commandstats"});
        QVERIFY(textOf(*calls).contains("cmdstat_evalsha"));
        for (const auto* banned : {"flush", "keys", "config|set", "debug", "shutdown", "client|pause"})
            QVERIFY2(!textOf(*calls).contains(fmt::format("cmdstat_{}", banned)), banned);
        QVERIFY(stateOf(redis) == before);
    }

    void afterACrashEveryKeyOfOursExpires() {
        TestRedis redis;
        redis.store("item:", 50, {});
        const auto before = stateOf(redis);
        Program program({"run", scenario(everything("1m")), "--redis", redis.url()});
        QTRY_VERIFY_WITH_TIMEOUT(redis.client().info().number("keyspace_misses") > 600, 60'000);
        QVERIFY(!readFile(QString("/proc/%1/cmdline").arg(program.processId())).contains(TestRedis::kPassword));
        program.kill();
        program.ending();
        const auto ours = keysOf(redis, "cachestorm:*");
        QVERIFY(!ours.empty());
        for (const auto& key : ours) QVERIFY2(redis.number({"PTTL", key}) != -1, key.c_str());
        QVERIFY(stateOf(redis) == before);
    }

    void anInterruptedRunClearsUp() {
        TestRedis redis;
        Program program({"run", scenario(cachedWorld("1m", 100)), "--redis", redis.url({})},
                        {{"REDISCLI_AUTH", TestRedis::kPassword}});
        QTRY_VERIFY_WITH_TIMEOUT(redis.number({"DBSIZE"}) > 0, 60'000);
        program.terminate();
        program.ending();
        QCOMPARE(redis.number({"DBSIZE"}), 0);
    }

    void whatCouldHarmItIsRefused() {
        TestRedis redis("maxmemory 4mb\nmaxmemory-policy allkeys-lru");
        const auto run = [&](const char* text) { return launch({"run", scenario(text), "--redis", redis.url()}); };
        QVERIFY(failsWith(run("data.keys = 50000"), 3, "to spare"));
        QVERIFY(failsWith(run("cache.max_keys = 10"), 2, "cache.max_keys"));
        QVERIFY(failsWith(run("[[panel]]\nfailover = true"), 2, "failover"));
        QCOMPARE(redis.number({"DBSIZE"}), 0);
    }

    void eachFailureHasItsMessage() {
        TestRedis redis;
        const QString file = scenario(cachedWorld("1m", 100));
        const auto run = [&](const QString& url) { return launch({"run", file, "--redis", url}); };
        QVERIFY(failsWith(run(redis.url(TestRedis::kPassword + QString("x"))), 3, "did not accept"));
        QVERIFY(failsWith(run(redis.url({})), 3, "needs a password"));
        QVERIFY(failsWith(run(redis.url() + "/x"), 2, "not a number"));
        QVERIFY(failsWith(launch({"run", redis.url()}), 2, "Redis address"));
        Program program({"run", file, "--redis", redis.url()});
        QTRY_VERIFY_WITH_TIMEOUT(redis.number({"DBSIZE"}) > 0, 60'000);
        redis.server.kill();
        QVERIFY(failsWith(program.ending(), 3, "has stopped answering"));
        QVERIFY(failsWith(run(redis.url()), 3, "Cannot connect"));
    }

    void anotherMachineNeedsConfirming() {
        const Scenario empty = parseScenario("", "test.toml");
        for (const auto* url :
             {"redis://192.0.2.1", "redis://localhost.example", "redis://127.0.0.1.example", "redis://[2001:db8::1]"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, checkLive(empty, {parseRedisUrl(url)}));
            QVERIFY_THROWS_NO_EXCEPTION(checkLive(empty, {parseRedisUrl(url), true}));
        }
        for (const auto* url : {"redis://LocalHost", "redis://127.8.0.1:1", "redis://[::1]", "unix:///a/b"})
            QVERIFY_THROWS_NO_EXCEPTION(checkLive(empty, {parseRedisUrl(url)}));
    }

    void addressesAreReadAsPeoplePasteThem() {
        qunsetenv("REDISCLI_AUTH");
        QCOMPARE(parseRedisUrl(" REDIS://ann:p@ss/#%41@Host:7000/3\n"),
                 (RedisAddress{"host", 7000, {}, "ann", "p@ss/#A", 3}));
        QCOMPARE(parseRedisUrl("unix:///run/r%20s?db=2"), (RedisAddress{.socket = "/run/r s", .database = 2}));
        for (const auto* url :
             {"", "host:6379", "rediss://host", "redis://", "redis://h:99999", "redis://h/-1", "unix://h/s"})
            QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = parseRedisUrl(url));
    }

    void theCheckupFindsABatchAndWritesAScenarioWithIt() {
        TestRedis redis("maxmemory 100mb\nmaxmemory-policy allkeys-lru");
        redis.store("batch:", 620, 5min);
        redis.store("steady:", 280, 10min, 10s);
        redis.store("forever:", 100, {});
        const QString written = folder_.filePath("profile.toml");
        const auto found = launch({"inspect", "--redis", redis.url(), "--json", "--scenario", written}).json();
        QCOMPARE(found["sampled"].toInt(), 1000);
        QCOMPARE(found["peak_expiry_share"].toDouble(), 0.62);
        CHECK_BETWEEN(found["peak_expiry_in_s"].toDouble(), 240, 300);
        QVERIFY(found["warnings"][0].toString().contains("62% of keys expire within the same 2 s"));
        QVERIFY(found["warnings"][1].toString().contains("allkeys-lru"));
        QVERIFY(readFile(written).contains("not measured"));
        QCOMPARE(loadScenario(written.toStdString()).events.at(0).values.given.at("share"), Value(0.62));
        QVERIFY(launch({"inspect", "--redis", redis.url(), "--match", "steady:*"}).out.contains("No warnings."));
    }
};

QTEST_GUILESS_MAIN(NamedRedisTest)
#include "named_redis_test.moc"
