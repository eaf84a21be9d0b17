#include "core/defenses/parts/redis_lock.h"
#include "core/runtime/poll_pause.h"
#include "core/service/pipeline.h"

namespace cachestorm::defenses {
namespace {

enum class Scope { Key, Global };

const auto kLease =
    durationParam("lease", 10s, {1ms, 1h},
                  {Text::tr("Lease"), Text::tr("The lock's TTL. Shorter than the rebuild, it lets a second holder in; "
                                               "long, it makes a dead holder costly.")});
const auto kRetry = durationParam(
    "retry", 50ms, {1ms, 1h}, {Text::tr("Retry after"), Text::tr("How long a loser sleeps before it reads again.")});
const auto kTries = countParam("tries", 40, {1, 100'000},
                               {Text::tr("Tries"), Text::tr("An attempt that has lost this often is rejected.")});
const auto kDoubleCheck = flagParam(
    "double_check", true,
    {Text::tr("Double check"),
     Text::tr("Read the cache again while waiting for the lock, and after winning it. Without that, each waiter "
              "takes the lock in turn and repeats the query.")});
const auto kOwnerCheck =
    flagParam("owner_check", true,
              {Text::tr("Owner check"),
               Text::tr("Unlock only one's own lock. Without it, a slow holder deletes its successor's.")});
const auto kWatchdog =
    flagParam("watchdog", false, {Text::tr("Watchdog"), Text::tr("The holder renews its lease every third of it.")});
const auto kScope = wordParam<Scope>(
    "scope", {{"key", Text::tr("One per key")}, {"global", Text::tr("One for all keys")}},
    {Text::tr("Locks"), Text::tr("One lock for all keys makes unrelated misses wait for each other.")});

class Mutex final : public Defense {
public:
    explicit Mutex(const DefenseContext& context)
        : ports_(context.ports),
          lease_(context.values.get(kLease)),
          retry_(context.values.get(kRetry)),
          tries_(context.values.get(kTries)),
          doubleCheck_(context.values.get(kDoubleCheck)),
          ownerCheck_(context.values.get(kOwnerCheck)),
          watchdog_(context.values.get(kWatchdog)),
          scope_(context.values.get(kScope)) {}

    [[nodiscard]] Position position() const override { return Position::Miss; }

    Task<Answer> read(Read& read, Next next) override {
        const auto key =
            scope_ == Scope::Key ? CacheKey{read.id(), CacheKey::Kind::Lock} : CacheKey{0, CacheKey::Kind::GlobalLock};
        RedisLock lock(ports_, key, lease_);
        for (std::int64_t lost = 0; read.cacheUp(); ++lost) {
            if (lost == tries_) co_return Answer::rejected();
            read.note(Doing::Lock, this);
            const CacheReply claim = co_await lock.acquire();
            if (claim.ok()) co_return co_await hold(lock, read, next);
            if (claim.error()) {
                read.cached = claim;
                break;
            }
            if (lost == 0) ports_.recorder.count(Counter::LoadWaits);
            read.note(Doing::Sleep, this, 1);
            co_await PollPause(ports_.clock, retry_, &read);
            if (!doubleCheck_) continue;
            read.cached = co_await readAgain(read, 1);
            if (const auto filled = read.pipeline->answerIn(read.cached)) co_return *filled;
        }
        // No Redis, no lock.
        co_return co_await next(read);
    }

private:
    Task<Answer> hold(RedisLock& lock, Read& read, Next next) {
        if (lock.holderDies()) co_return Answer::lost();
        const Task<> renewal = watchdog_ ? lock.watchdog() : Task<>();
        std::optional<Answer> answer;
        if (doubleCheck_) {
            read.cached = co_await readAgain(read, 2);
            answer = read.pipeline->answerIn(read.cached);
        }
        if (!answer) answer = co_await next(read);
        read.note(Doing::Unlock, this, 3);
        co_await lock.release(ownerCheck_);
        co_return *answer;
    }

    CacheCall readAgain(Read& read, std::size_t line) {
        read.note(Doing::Get, this, line);
        return ports_.cache.get({read.id()});
    }

    Ports& ports_;
    Duration lease_;
    Duration retry_;
    std::int64_t tries_;
    bool doubleCheck_;
    bool ownerCheck_;
    bool watchdog_;
    Scope scope_;
};

}  // namespace

const DefenseKind& mutex() {
    static const DefenseKind kKind{
        {"mutex",
         Text::tr("Mutex"),
         Text::tr("On a miss, one attempt takes a lock in Redis and loads the row. The others sleep, then read again."),
         {&kLease, &kRetry, &kTries, &kDoubleCheck, &kOwnerCheck, &kWatchdog, &kScope}},
        Threat::Breakdown,
        Text::tr("Users wait, and hold their workers while they do. Each miss takes three more round trips, and "
                 "different keys never share a lock."),
        "until SET lock NX PX lease:\n    sleep(retry); if GET key: return it\nvalue = GET key or load(key)\nunlock if "
        "still mine",
        createDefense<Mutex>};
    return kKind;
}

}  // namespace cachestorm::defenses
