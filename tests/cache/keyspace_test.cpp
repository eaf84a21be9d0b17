#include "core/cache/keyspace.h"

#include <list>

#include "core/cache/cluster.h"
#include "core/cache/embedded_redis.h"
#include "tests/support/checks.h"

using namespace cachestorm;

namespace {

using Status = CacheReply::Status;
using Verb = CacheCommand::Verb;

constexpr CacheKey kLock{1, CacheKey::Kind::Lock};

/// Ids up to 20 have a slot of their own, and the others are hashed.
struct Redis {
    Status run(const CacheCommand& command) { return keys.execute(command, now).status; }
    Status set(RowId id, Duration ttl = kNever) { return run({Verb::Set, {id}, {}, ttl}); }
    Status lock(std::uint32_t token) { return run({Verb::SetIfAbsent, kLock, {.content = token}, 1s}); }
    bool get(RowId id) { return run({Verb::Get, {id}}) == Status::Ok; }
    double count(Counter counter) { return recorder.frame().count(counter); }

    Time now{};
    Recorder recorder;
    Keyspace keys{20, recorder, Random(1, "test")};
};

/// A list in order of use, the latest first.
class TextbookLru {
public:
    TextbookLru(std::size_t room, bool onlyWithTtl) : room_(room), onlyWithTtl_(onlyWithTtl) {}

    bool get(RowId id) {
        const auto found = std::ranges::find(entries_, id, &Entry::id);
        if (found == entries_.end()) return false;
        entries_.splice(entries_.begin(), entries_, found);
        return true;
    }

    bool set(RowId id, bool hasTtl) {
        const auto victim =
            std::ranges::find_last_if(entries_, [&](const Entry& entry) { return entry.hasTtl || !onlyWithTtl_; });
        const bool full = entries_.size() == room_;
        if (full && victim.empty()) return false;
        if (!remove(id) && full) remove(victim.front().id);
        entries_.push_front({id, hasTtl});
        return true;
    }

    bool remove(RowId id) {
        return entries_.remove_if([id](const Entry& entry) { return entry.id == id; }) > 0;
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        RowId id;
        bool hasTtl;
    };

    std::size_t room_;
    bool onlyWithTtl_;
    std::list<Entry> entries_;
};

}  // namespace

/// The embedded keyspace against what Redis 7.0 does.
class KeyspaceTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyLivesThroughItsDeadlineAndCountsUntilItIsRemoved() {
        Redis redis;
        redis.set(1, 1s);
        redis.now = 1s;
        QVERIFY(redis.get(1));
        redis.now += 1ns;
        QCOMPARE(redis.keys.size(), 1U);
        QVERIFY(!redis.get(1));
        QCOMPARE(redis.keys.size(), 0U);
        QCOMPARE(redis.count(Counter::ExpiredKeys), 1.0);
    }

    void aPlainSetRemovesTheTtl() {
        Redis redis;
        redis.set(1, 1s);
        redis.set(1);
        redis.now = 1h;
        redis.keys.sweep(redis.now);
        QVERIFY(redis.get(1));
    }

    void aLockHasOneOwnerUntilItsLeaseEnds() {
        Redis redis;
        QCOMPARE(redis.lock(1), Status::Ok);
        QCOMPARE(redis.lock(2), Status::Nil);
        redis.now = 2s;
        QCOMPARE(redis.lock(2), Status::Ok);
        QCOMPARE(redis.run({Verb::DeleteIfOwned, kLock, {}, kNever, 1}), Status::Nil);
        QCOMPARE(redis.run({Verb::RenewIfOwned, kLock, {}, 1h, 1}), Status::Nil);
        QCOMPARE(redis.run({Verb::RenewIfOwned, kLock, {}, 1h, 2}), Status::Ok);
        redis.now = 1min;
        QCOMPARE(redis.lock(3), Status::Nil);
        QCOMPARE(redis.run({Verb::DeleteIfOwned, kLock, {}, kNever, 2}), Status::Ok);
        QCOMPARE(redis.lock(3), Status::Ok);
    }

    void aFillTokenIsGoodOnce() {
        Redis redis;
        redis.run({Verb::Set, {1, CacheKey::Kind::FillToken}, {.content = 7}});
        QCOMPARE(redis.run({Verb::SetIfTokenValid, {1}, {}, kNever, 8}), Status::Nil);
        QVERIFY(!redis.get(1));
        QCOMPARE(redis.run({Verb::SetIfTokenValid, {1}, {}, kNever, 7}), Status::Ok);
        QVERIFY(redis.get(1));
        QCOMPARE(redis.run({Verb::SetIfTokenValid, {1}, {}, kNever, 7}), Status::Nil);
    }

    void keysThatExpireTogetherAreSweptAtOnce() {
        Redis redis;
        for (RowId id = 1; id <= 50'000; ++id) redis.set(id, 1s);
        redis.keys.sweep(2s);
        QCOMPARE(redis.keys.size(), 0U);
    }

    // In 5 s, 50 rounds look at 20 keys each, of which 5% are dead. A real Redis removed 48.
    void aFewDeadKeysAmongManyLinger() {
        Redis redis;
        for (RowId id = 1; id <= 50'000; ++id) redis.set(id, id % 20 == 0 ? 1s : 1h);
        for (int round = 0; round < 50; ++round) redis.keys.sweep(2s);
        CHECK_POISSON(redis.count(Counter::ExpiredKeys), 50);
    }

    void withNothingToEvictEveryWriteIsRefusedButGetAndDelWork() {
        for (const auto eviction : {Eviction::None, Eviction::VolatileLru}) {
            Redis redis;
            redis.keys.limit(2, eviction);
            redis.set(1);
            redis.set(2);
            QCOMPARE(redis.set(3), Status::Error);
            QCOMPARE(redis.set(1), Status::Error);
            QCOMPARE(redis.lock(1), Status::Error);
            QVERIFY(redis.get(1));
            QCOMPARE(redis.run({Verb::Delete, {1}}), Status::Ok);
            QCOMPARE(redis.lock(1), Status::Ok);
        }
    }

    void aLowerLimitEvictsTheLeastRecentlyUsed() {
        Redis redis;
        for (RowId id = 1; id <= 30; ++id) redis.set(id);
        redis.get(1);
        redis.keys.limit(2, Eviction::AllKeysLru);
        QCOMPARE(redis.count(Counter::EvictedKeys), 28.0);
        QVERIFY(redis.get(1) && redis.get(30));
    }

    void extendingTtlsRevivesNoKeyAndLengthensNoLease() {
        Redis redis;
        redis.set(1, 100ms);
        redis.set(2, 1s);
        redis.lock(1);
        redis.keys.extendTtls(1min, 500ms);
        redis.now = 2s;
        QVERIFY(!redis.get(1));
        QVERIFY(redis.get(2));
        QCOMPARE(redis.lock(2), Status::Ok);
    }

    void evictionIsThatOfATextbookLru() {
        for (const auto eviction : {Eviction::AllKeysLru, Eviction::VolatileLru}) {
            Redis redis;
            redis.keys.limit(12, eviction);
            TextbookLru textbook(12, eviction == Eviction::VolatileLru);
            Random random(1, "commands");
            for (int step = 0; step < 30'000; ++step) {
                const RowId id = 1 + random.below(40);
                const double choice = random.uniform();
                if (choice < 0.5) {
                    QCOMPARE(redis.get(id), textbook.get(id));
                } else if (choice < 0.9) {
                    const bool hasTtl = random.chance(0.9);
                    QCOMPARE(redis.set(id, hasTtl ? 1h : kNever) == Status::Ok, textbook.set(id, hasTtl));
                } else {
                    QCOMPARE(redis.run({Verb::Delete, {id}}) == Status::Ok, textbook.remove(id));
                }
                QCOMPARE(redis.keys.size(), textbook.size());
            }
        }
    }

    void slotsAreThoseOfRedisCluster() {
        QCOMPARE(clusterSlot("123456789"), 12739U);
        QCOMPARE(clusterSlot("bar"), 5061U);
        QCOMPARE(clusterSlot("foo"), 12182U);
    }
};

QTEST_APPLESS_MAIN(KeyspaceTest)
#include "keyspace_test.moc"
