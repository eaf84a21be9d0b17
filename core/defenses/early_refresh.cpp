#include "core/service/pipeline.h"

// XFetch, from Vattani, Chierichetti and Lowenstein, "Optimal Probabilistic Cache Stampede Prevention" (2015).
namespace cachestorm::defenses {
namespace {

const auto kBeta = numberParam(
    "beta", 1, {0.001, 10'000},
    {Text::tr("Beta"),
     Text::tr("Larger refreshes earlier. A read refreshes with probability exp(-life left / (beta × load time)).")});

class EarlyRefresh final : public Defense {
public:
    explicit EarlyRefresh(const DefenseContext& context)
        : ports_(context.ports), beta_(context.values.get(kBeta)), random_(context.ports.seed, "early refresh") {}

    [[nodiscard]] Position position() const override { return Position::Lookup; }

    Task<Answer> read(Read& read, Next next) override {
        const Answer cached = read.pipeline->answerOf(read.cached.value);
        if (!read.pipeline->isHit(read.cached) || cached.expired()) return next(read);
        const double headStart = beta_ * read.cached.value.loadTime.count() * random_.exponential();
        if (headStart < toSeconds(read.cached.deadline() - ports_.clock.now())) return next(read);
        return refresh(read, cached);
    }

private:
    Task<Answer> refresh(Read& read, Answer cached) {
        ports_.recorder.count(Counter::CacheHits);
        const Answer fresh = co_await read.pipeline->load(read);
        co_return fresh.definite() ? fresh : cached;
    }

    Ports& ports_;
    double beta_;
    Random random_;
};

}  // namespace

const DefenseKind& earlyRefresh() {
    static const DefenseKind kKind{
        {"early_refresh",
         Text::tr("Early refresh"),
         Text::tr("XFetch: the nearer an entry is to expiry, the likelier a reader reloads it, with no lock."),
         {&kBeta}},
        Threat::Breakdown,
        Text::tr(
            "The chosen reader waits for the load, and several may be chosen. Keys that are rarely read get no help."),
        "if now - load_time * beta * ln(random()) >= expiry:\n    return reload(key)",
        createDefense<EarlyRefresh>};
    return kKind;
}

}  // namespace cachestorm::defenses
