#include "core/scenario/limits.h"
#include "core/service/pipeline.h"

namespace cachestorm::defenses {
namespace {

const auto kKeys = countParam(
    "keys", 10'000, {1, limits::kRows},
    {Text::tr("Keys"), Text::tr("How many of the most popular rows to load. Those already in Redis are skipped.")});
const auto kRate = numberParam("rate", kNoDefault, {0.001, limits::kRate},
                               {Text::tr("Rate"), Text::tr("How fast it goes through them."),
                                Text::tr("half the database's capacity"), Text::tr("per second")});

class WarmUp final : public Defense {
public:
    explicit WarmUp(const DefenseContext& context)
        : ports_(context.ports),
          keys_(std::min(context.values.get(kKeys), context.config.keys)),
          gap_(fromSeconds(1 / context.values.find(kRate).value_or(context.config.database.capacity() / 2))) {}

    void start(Pipeline& pipeline) override { cacheEmptied(pipeline); }

    void cacheEmptied(Pipeline& pipeline) override {
        done_ = 0;
        if (!std::exchange(running_, true)) ports_.background.spawn(work(PipelineRef(&pipeline)));
    }

    void stop() override { done_ = keys_; }

    [[nodiscard]] std::optional<Message> state() const override {
        return Message(Text::tr("{0} of {1} keys done."), done_, keys_);
    }

private:
    /// The pipeline is held to keep this defense alive.
    Task<> work([[maybe_unused]] PipelineRef held) {
        while (done_ < keys_) {
            // Each key goes through the write policy of its own moment.
            ports_.background.spawn(load(PipelineRef(ports_.current), ++done_));
            co_await ports_.clock.sleep(gap_);
        }
        running_ = false;
        co_return {};
    }

    static Task<> load(PipelineRef pipeline, RowId id) {
        Read read = pipeline->backgroundRead(id);
        read.cached = co_await pipeline->ports().cache.get({id});
        if (read.cached.status == CacheReply::Status::Nil) co_await pipeline->load(read);
        co_return {};
    }

    Ports& ports_;
    std::int64_t keys_;
    Duration gap_;
    RowId done_ = 0;
    bool running_ = false;
};

}  // namespace

const DefenseKind& warmUp() {
    static const DefenseKind kKind{
        {"warm_up",
         Text::tr("Warm-up"),
         Text::tr("Preloads the most popular keys at the start, and whenever Redis comes back empty."),
         {&kKeys, &kRate}},
        Threat::Avalanche,
        Text::tr("Its queries compete with users', so it helps most before they come. Keys loaded together expire "
                 "together."),
        "for key in most_popular(keys), at rate:\n    if not GET key: load(key)",
        createDefense<WarmUp>};
    return kKind;
}

}  // namespace cachestorm::defenses
