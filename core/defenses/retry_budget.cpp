#include <cmath>

#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kShare = shareParam(
    "share", 0.1,
    {Text::tr("Budget"),
     Text::tr("Retries allowed, as a share of requests. Up to a second's worth, and at least ten, can be saved up.")});
const auto kBackoff =
    durationParam("backoff", 100ms, {1ms, 1h},
                  {Text::tr("First backoff"), Text::tr("A retry waits a random part of this, on top of the traffic's "
                                                       "own backoff. It doubles for each retry, up to 64 times.")});

class RetryBudget final : public Defense, RetryPolicy {
public:
    explicit RetryBudget(const DefenseContext& context)
        : share_(context.values.get(kShare)),
          backoff_(context.values.get(kBackoff)),
          mostSaved_(share_ > 0 ? std::max(10.0, share_ * context.config.traffic.rate) : 0),
          random_(context.ports.seed, "retry budget") {}

    void amend(Setup& setup) override { setup.retryPolicy = this; }

    [[nodiscard]] std::optional<Message> state() const override {
        return Message(Text::tr("Retries left: {0}."), std::floor(balance_));
    }

private:
    void requestArrived() override { balance_ = std::min(mostSaved_, balance_ + share_); }

    std::optional<Duration> allowRetry(std::int64_t retry, Duration backoff) override {
        if (balance_ < 1) return std::nullopt;
        --balance_;
        constexpr std::int64_t kMostDoublings = 6;
        return backoff + scaled(backoff_ * (1 << std::min(retry - 1, kMostDoublings)), random_.uniform());
    }

    double share_;
    Duration backoff_;
    double mostSaved_;
    double balance_ = 0;
    Random random_;
};

}  // namespace

const DefenseKind& retryBudget() {
    static const DefenseKind kKind{
        {"retry_budget",
         Text::tr("Retry budget"),
         Text::tr("Clients retry only within a shared budget, with exponential backoff and jitter."),
         {&kShare, &kBackoff}},
        Threat::Avalanche,
        Text::tr("Requests that one more try would have saved fail once the budget is spent."),
        "on failure: if budget.take():\n    sleep(random(0, backoff * 2^n)); retry",
        createDefense<RetryBudget>};
    return kKind;
}

}  // namespace cachestorm::defenses
