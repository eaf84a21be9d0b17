// The same commands on the embedded keyspace and on real Redis.

#include <thread>

#include <QTest>

#include "core/cache/cluster.h"
#include "core/cache/keyspace.h"
#include "core/live/wire.h"
#include "tests/support/test_redis.h"

using namespace cachestorm;

namespace {

using Status = CacheReply::Status;
using Verb = CacheCommand::Verb;

/// What a command gave, and whether its key is then absent (-2), has no TTL (-1) or has one (1).
using Result = std::tuple<Status, std::uint32_t, long long>;

/// A TTL this short has run out before the next command.
constexpr Duration kBrief = 1ms;

class Store {
public:
    virtual ~Store() = default;
    virtual Result run(const CacheCommand& command) = 0;
};

class Embedded final : public Store {
    Result run(const CacheCommand& command) override {
        const CacheReply reply = keys_.execute(command, now_);
        now_ += 3 * kBrief;
        const CacheReply after = keys_.execute({Verb::Get, command.key}, now_);
        return {reply.status, reply.value.content, !after.ok() ? -2 : after.expiresAt == kNever ? -1 : 1};
    }

    Time now_{};
    Recorder recorder_;
    Keyspace keys_{3, recorder_, Random(1, "test")};
};

class Real final : public Store {
    Result run(const CacheCommand& command) override {
        const auto raw = redis_.client().call(wire_.encode(command, command.ttl, 0s));
        const CacheReply reply = Wire::decode(command.verb, raw.get());
        if (command.ttl == kBrief) std::this_thread::sleep_for(3 * kBrief);
        return {reply.status, reply.value.content, std::min(1LL, redis_.number({"PTTL", wire_.nameOf(command.key)}))};
    }

    testing::TestRedis redis_;
    Wire wire_;
};

}  // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void fixedSequence_data() {
        QTest::addColumn<bool>("real");
        QTest::newRow("embedded") << false;
        QTest::newRow("real") << true;
    }

    void fixedSequence() {
        QFETCH(const bool, real);
        const auto store = real ? std::unique_ptr<Store>(new Real) : std::make_unique<Embedded>();
        constexpr CacheKey kRow{1};
        constexpr CacheKey kLock{1, CacheKey::Kind::Lock};
        constexpr CacheKey kToken{1, CacheKey::Kind::FillToken};
        const std::vector<std::pair<CacheCommand, Result>> steps{
            {{Verb::Get, kRow}, {Status::Nil, 0, -2}},
            {{Verb::Set, kRow, {.content = 7}, 1h}, {Status::Ok, 0, 1}},
            {{Verb::Get, kRow}, {Status::Ok, 7, 1}},
            // A plain SET removes the TTL.
            {{Verb::Set, kRow, {.content = 8}}, {Status::Ok, 0, -1}},
            {{Verb::Set, kRow, {.content = 9}, kBrief}, {Status::Ok, 0, -2}},
            {{Verb::Delete, kRow}, {Status::Nil, 0, -2}},
            // One holder, whose lock nobody else can release or renew.
            {{Verb::SetIfAbsent, kLock, {.content = 1}, 1h}, {Status::Ok, 0, 1}},
            {{Verb::SetIfAbsent, kLock, {.content = 2}, 1h}, {Status::Nil, 0, 1}},
            {{Verb::DeleteIfOwned, kLock, {}, kNever, 2}, {Status::Nil, 0, 1}},
            {{Verb::RenewIfOwned, kLock, {}, kBrief, 2}, {Status::Nil, 0, 1}},
            {{Verb::RenewIfOwned, kLock, {}, kBrief, 1}, {Status::Ok, 0, -2}},
            {{Verb::SetIfAbsent, kLock, {.content = 2}, 1h}, {Status::Ok, 0, 1}},
            {{Verb::DeleteIfOwned, kLock, {}, kNever, 2}, {Status::Ok, 0, -2}},
            // A fill token is shared, and good for one fill.
            {{Verb::Reserve, kToken, {.content = 5}, 1h}, {Status::Ok, 0, 1}},
            {{Verb::Reserve, kToken, {.content = 6}, 1h}, {Status::Nil, 5, 1}},
            {{Verb::SetIfTokenValid, kRow, {.content = 3}, 1h, 6}, {Status::Nil, 0, -2}},
            {{Verb::SetIfTokenValid, kRow, {.content = 3}, 1h, 5}, {Status::Ok, 0, 1}},
            {{Verb::SetIfTokenValid, kRow, {.content = 4}, 1h, 5}, {Status::Nil, 0, 1}},
            {{Verb::Get, kRow}, {Status::Ok, 3, 1}}};
        for (std::size_t step = 0; step < steps.size(); ++step)
            QVERIFY2(store->run(steps[step].first) == steps[step].second, qPrintable(QString::number(step)));
    }

    void randomSequencesAgree() {
        constexpr std::array kKinds{CacheKey::Kind::Row, CacheKey::Kind::Lock, CacheKey::Kind::FillToken};
        constexpr std::array<Duration, 6> kTtls{1h, 1h, 1h, kNever, kNever, kBrief};
        for (const std::uint64_t seed : {1, 2, 3}) {
            const std::array<std::unique_ptr<Store>, 2> stores{std::make_unique<Embedded>(), std::make_unique<Real>()};
            Random random(seed, "conformance");
            for (int step = 0; step < 1500; ++step) {
                const CacheCommand command{static_cast<Verb>(random.below(8)),
                                           {1 + random.below(5), kKinds.at(random.below(3))},
                                           {.content = 1 + random.below(3)},
                                           kTtls.at(random.below(6)),
                                           1 + random.below(3)};
                QVERIFY2(stores[0]->run(command) == stores[1]->run(command),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void slotsAreThoseOfRedisCluster() {
        testing::TestRedis redis("cluster-enabled yes\ncluster-port " + std::to_string(HeldPort().number()));
        for (RowId id = -20; id < 200; ++id) {
            const auto slot = redis.number({"CLUSTER", "KEYSLOT", Wire().nameOf({id, CacheKey::Kind::Lock})});
            QCOMPARE(shardOf({id}, kClusterSlots), static_cast<std::size_t>(slot));
        }
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
