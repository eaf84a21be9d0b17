#include "core/defenses/parts/per_instance.h"
#include "core/defenses/parts/redis_lock.h"
#include "core/service/pipeline.h"

namespace cachestorm::defenses {
namespace {

enum class OnMissing { Load, NotFound };

const auto kRefreshers =
    countParam("refreshers", 10, {1, 100'000},
               {.label = Text::tr("Refreshers"),
                .help = Text::tr("Background tasks. While all are busy, a read of an expired entry starts none."),
                .unit = Text::tr("per instance")});
const auto kLock = flagParam(
    "lock", true,
    {Text::tr("Lock"),
     Text::tr("A refresh takes a 10 s lock and checks again. Without it, every free refresher reloads the same key.")});
const auto kOnMissing = wordParam<OnMissing>(
    "on_missing", {{"load", Text::tr("Load it")}, {"not_found", Text::tr("Answer \"not found\"")}},
    {Text::tr("If the key is absent"),
     Text::tr("Answering \"not found\" is right only while every row has been preheated and stays in Redis.")});

constexpr Duration kLease = 10s;

class LogicalExpiry final : public Defense {
public:
    explicit LogicalExpiry(const DefenseContext& context)
        : ports_(context.ports),
          refreshers_(context.values.get(kRefreshers)),
          lock_(context.values.get(kLock)),
          onMissing_(context.values.get(kOnMissing)) {}

    [[nodiscard]] Position position() const override { return Position::Lookup; }
    void amend(Setup& setup) override { setup.servesExpired = true; }
    void shape(Fill& fill) override { fill.logical = fill.row.exists; }

    Task<Answer> read(Read& read, Next next) override {
        if (read.cached.status == CacheReply::Status::Nil && onMissing_ == OnMissing::NotFound) {
            ports_.recorder.count(Counter::CacheMisses);
            return Answer::notFound();
        }
        if (expired(read.cached) && busy_[read.instance] < refreshers_) ports_.background.spawn(occupyRefresher(read));
        if (expired(read.cached)) read.note(Doing::Defense, this, 2);
        return next(read);
    }

    [[nodiscard]] std::int64_t held() const override { return busy_.sum(std::identity()); }

private:
    [[nodiscard]] bool expired(const CacheReply& reply) const {
        return reply.ok() && ports_.clock.now() > reply.value.freshUntil;
    }

    Task<> occupyRefresher(Read read) {
        const PipelineRef keep(read.pipeline);
        read.request = {.id = read.id()};
        ++busy_[read.instance];
        if (lock_) {
            co_await refreshUnderLock(read);
        } else {
            co_await read.pipeline->load(read);
        }
        --busy_[read.instance];
        co_return {};
    }

    Task<> refreshUnderLock(Read& read) {
        RedisLock lock(ports_, {read.id(), CacheKey::Kind::Lock}, kLease);
        const CacheReply claim = co_await lock.acquire();
        if (!claim.ok() || lock.holderDies()) co_return {};
        read.cached = co_await ports_.cache.get({read.id()});
        if (expired(read.cached)) co_await read.pipeline->load(read);
        co_await lock.release(true);
        co_return {};
    }

    Ports& ports_;
    std::int64_t refreshers_;
    bool lock_;
    OnMissing onMissing_;
    PerInstance<std::int64_t> busy_;
};

}  // namespace

const DefenseKind& logicalExpiry() {
    static const DefenseKind kKind{
        {"logical_expiry",
         Text::tr("Logical expiry"),
         Text::tr("Entries carry their deadline instead of a TTL. Past it, readers get the old value while one "
                  "background task refreshes it."),
         {&kRefreshers, &kLock, &kOnMissing}},
        Threat::Breakdown,
        Text::tr("Readers get old values, and Redis never frees the memory. It affects only later writes, and does "
                 "nothing for a key that is absent."),
        "if entry.deadline < now:\n    in background, if lock(key): reload(key); unlock(key)\nreturn entry.value",
        createDefense<LogicalExpiry>,
        Text::tr("Logical expiry affects only later writes: keys already in Redis still expire for real.")};
    return kKind;
}

}  // namespace cachestorm::defenses
