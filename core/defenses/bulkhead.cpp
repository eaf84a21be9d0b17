#include "core/defenses/parts/per_instance.h"
#include "core/runtime/semaphore.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kLimit = countParam("limit", 5, {1, 1'000'000},
                               {.label = Text::tr("Permits"),
                                .help = Text::tr("Queries that may be under way at once."),
                                .unit = Text::tr("per instance")});
const auto kWait =
    durationParam("wait", 50ms, {0s, 1h},
                  {Text::tr("Longest wait"), Text::tr("An attempt that gets no permit in this time is rejected.")});

class Bulkhead final : public Defense {
public:
    explicit Bulkhead(const DefenseContext& context)
        : wait_(context.values.get(kWait)), permits_(std::ref(context.ports.clock), context.values.get(kLimit)) {}

    [[nodiscard]] Position position() const override { return Position::Query; }

    Task<Answer> read(Read& read, Next next) override {
        Semaphore& permits = permits_[read.instance];
        const bool admitted = co_await permits.acquire(wait_);
        if (!admitted) co_return Answer::rejected();
        const Answer answer = co_await next(read);
        permits.release();
        co_return answer;
    }

    [[nodiscard]] std::optional<Message> state() const override {
        return Message(Text::tr("Permits in use: {0}; waiting: {1}."), held(),
                       permits_.sum(std::mem_fn(&Semaphore::waiting)));
    }

    [[nodiscard]] std::int64_t held() const override { return permits_.sum(std::mem_fn(&Semaphore::inUse)); }

private:
    Duration wait_;
    PerInstance<Semaphore> permits_;
};

}  // namespace

const DefenseKind& bulkhead() {
    static const DefenseKind kKind{
        {"bulkhead",
         Text::tr("Bulkhead"),
         Text::tr("A semaphore around the database, so that slow queries cannot take every worker."),
         {&kLimit, &kWait}},
        Threat::Avalanche,
        Text::tr("Misses beyond the limit are refused. Too few permits leave the database idle."),
        "if not permits.acquire(wait): reject\nrow = query(id); permits.release()",
        createDefense<Bulkhead>};
    return kKind;
}

}  // namespace cachestorm::defenses
