#include "core/defenses/parts/token_bucket.h"
#include "core/scenario/limits.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

enum class Per { Client, Service };

const auto kPer = wordParam<Per>(
    "per", {{"client", Text::tr("Each client")}, {"service", Text::tr("The whole service")}},
    {Text::tr("Limits"),
     Text::tr("Real users are many clients who each send little, so a limit per client never stops them.")});
const auto kRate = numberParam(
    "rate", kNoDefault, {0.001, limits::kRate},
    {Text::tr("Rate"), Text::tr("Requests let in. Up to one second's worth can be saved up."),
     Text::tr("20 per client; for the service 1.2 × the request rate, at least 100"), Text::tr("per second")});

double rateFor(const DefenseContext& context) {
    const bool perClient = context.values.get(kPer) == Per::Client;
    return context.values.find(kRate).value_or(perClient ? 20 : std::max(100.0, 1.2 * context.config.traffic.rate));
}

class RateLimit final : public Defense {
public:
    explicit RateLimit(const DefenseContext& context)
        : clock_(context.ports.clock), per_(context.values.get(kPer)), fresh_(rateFor(context), 1s) {}

    [[nodiscard]] Position position() const override { return Position::Door; }

    bool admits(const Arrival& request) override {
        if (per_ == Per::Client && request.kind != Arrival::Kind::Attack) return true;
        auto& bucket = buckets_.try_emplace(per_ == Per::Client ? request.attacker : 0, fresh_).first->second;
        return bucket.take(clock_.now());
    }

    void restart() override { buckets_.clear(); }

private:
    Scheduler& clock_;
    Per per_;
    TokenBucket fresh_;
    boost::unordered_flat_map<std::uint32_t, TokenBucket> buckets_;
};

}  // namespace

const DefenseKind& rateLimit() {
    static const DefenseKind kKind{{"rate_limit",
                                    Text::tr("Rate limit"),
                                    Text::tr("A token bucket at the door, for each client or for the whole service."),
                                    {&kPer, &kRate}},
                                   Threat::Penetration,
                                   Text::tr("Many slow attackers slip under a limit per client. A limit on the service "
                                            "refuses real users as readily as attackers."),
                                   "if not bucket(client).take(): reject",
                                   createDefense<RateLimit>};
    return kKind;
}

}  // namespace cachestorm::defenses
