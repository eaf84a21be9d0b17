#include "core/scenario/limits.h"
#include "core/service/pipeline.h"

namespace cachestorm::defenses {
namespace {

const auto kDelay =
    durationParam("delay", 100ms, {0s, 1h},
                  {Text::tr("Queue delay"),
                   Text::tr("The time from a write to the reload of its entry. Readers get the old row until then.")});
const auto kBackstop = durationParam("backstop", 168h, {1ms, limits::kDuration},
                                     {Text::tr("Backstop"), Text::tr("A far TTL, in case a refresh is lost.")});

class NeverExpire final : public Defense {
public:
    explicit NeverExpire(const DefenseContext& context)
        : ports_(context.ports), delay_(context.values.get(kDelay)), backstop_(context.values.get(kBackstop)) {}

    [[nodiscard]] Position position() const override { return Position::Store; }
    void shape(Fill& fill) override {
        if (fill.row.exists) fill.backstop = backstop_;
    }

    Task<> write(Write& write, Next next) override {
        if (write.change == RowChange::Create) return next(write);
        write.action = OnWrite::Nothing;
        const auto [entry, isFirst] = queued_.try_emplace(write.id);
        entry->second.push_back(ports_.clock.now() + delay_);
        if (isFirst) ports_.background.spawn(consume(PipelineRef(write.pipeline), write.id));
        return next(write);
    }

    [[nodiscard]] std::int64_t held() const override { return static_cast<std::int64_t>(queued_.size()); }

private:
    /// One row's messages are handled in order, as in a partitioned queue, so an old load never overwrites a newer one.
    /// The pipeline is held to keep this defense alive.
    Task<> consume([[maybe_unused]] PipelineRef held, RowId id) {
        while (!queued_.at(id).empty()) {
            co_await ports_.clock.sleep(std::max(Duration(), queued_.at(id).front() - ports_.clock.now()));
            // The one load covers every write that is due.
            std::erase_if(queued_.at(id), [now = ports_.clock.now()](Time due) { return due <= now; });
            // A busy row's queue never empties, so each load takes the settings of its own moment.
            const PipelineRef pipeline(ports_.current);
            Read read = pipeline->backgroundRead(id);
            // As if it had seen the entry, so that a deleted row's is removed.
            read.cached.status = CacheReply::Status::Ok;
            const Answer answer = co_await pipeline->load(read);
            const CacheCommand drop{CacheCommand::Verb::Delete, {id}};
            if (!answer.definite()) co_await ports_.cache.call(drop);
        }
        queued_.erase(id);
        co_return {};
    }

    Ports& ports_;
    Duration delay_;
    Duration backstop_;
    boost::unordered_flat_map<RowId, std::vector<Time>> queued_;
};

}  // namespace

const DefenseKind& neverExpire() {
    static const DefenseKind kKind{
        {"never_expire",
         Text::tr("Never expire"),
         Text::tr("Entries get no useful TTL. Instead each write refreshes its entry through a queue."),
         {&kDelay, &kBackstop}},
        Threat::Breakdown,
        Text::tr("Stale reads after every write, a query for each refresh, and memory that is never freed. An outage "
                 "or a flush still empties it."),
        "ttl = backstop\non write: after delay, reload(key)",
        createDefense<NeverExpire>,
        Text::tr("This affects only later writes: keys already in Redis keep their TTL.")};
    return kKind;
}

}  // namespace cachestorm::defenses
