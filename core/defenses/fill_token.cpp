#include "core/service/pipeline.h"

// The leases of Nishtala et al., "Scaling Memcache at Facebook" (2013), as far as they concern stale fills.
namespace cachestorm::defenses {
namespace {

using Verb = CacheCommand::Verb;

class FillToken final : public Defense {
public:
    explicit FillToken(const DefenseContext& context) : ports_(context.ports) {}

    [[nodiscard]] Position position() const override { return Position::Load; }

    Task<Answer> read(Read& read, Next next) override {
        if (!read.cacheUp()) co_return co_await next(read);
        // Loads that overlap share one token, and the first to fill uses it up.
        const CacheCommand reserve{Verb::Reserve,
                                   keyFor(read.id()),
                                   {.content = ports_.newToken()},
                                   read.pipeline->setup().database.timeout + 10s};
        const CacheReply reply = co_await ports_.cache.call(reserve);
        if (reply.error()) read.cached = reply;
        read.fillToken = reply.ok() ? reserve.value.content : reply.value.content;
        co_return co_await next(read);
    }

    Task<> write(Write& write, Next next) override {
        // Sent just ahead of the write's own command, in the same round trip.
        if (write.change != RowChange::Create || write.action == OnWrite::Delete)
            ports_.background.spawn(revoke(ports_.cache, write.id));
        return next(write);
    }

private:
    static CacheKey keyFor(RowId id) { return {id, CacheKey::Kind::FillToken}; }

    static Task<> revoke(Cache& cache, RowId id) {
        const CacheCommand command{Verb::Delete, keyFor(id)};
        co_await cache.call(command);
        co_return {};
    }

    Ports& ports_;
};

}  // namespace

const DefenseKind& fillToken() {
    static const DefenseKind kKind{
        {"fill_token",
         Text::tr("Fill token"),
         Text::tr("A miss takes a token, and a write voids it. A fill without a valid token is refused, so an old row "
                  "cannot come back."),
         {}},
        Threat::Inconsistency,
        Text::tr("One more round trip and one more key for each miss. A row written more often than it can be loaded "
                 "is never cached."),
        "token = reserve(key); row = query(id)\nif token still valid: SET key row\non write: void the token",
        createDefense<FillToken>};
    return kKind;
}

}  // namespace cachestorm::defenses
