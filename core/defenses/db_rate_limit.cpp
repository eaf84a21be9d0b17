#include "core/defenses/parts/token_bucket.h"
#include "core/scenario/limits.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kRate = numberParam("rate", kNoDefault, {0.001, limits::kRate},
                               {Text::tr("Rate"), Text::tr("Queries let through, for all instances together."),
                                Text::tr("70% of the database's capacity"), Text::tr("per second")});
const auto kBurst = durationParam(
    "burst", 100ms, {0s, 1h},
    {Text::tr("Burst"), Text::tr("Unused tokens are saved for this long. They reach the database all at once.")});

class DbRateLimit final : public Defense {
public:
    explicit DbRateLimit(const DefenseContext& context)
        : clock_(context.ports.clock),
          bucket_(context.values.find(kRate).value_or(0.7 * context.config.database.capacity()),
                  context.values.get(kBurst)) {}

    [[nodiscard]] Position position() const override { return Position::Query; }

    Task<Answer> read(Read& read, Next next) override {
        if (!bucket_.take(clock_.now())) return Answer::rejected();
        return next(read);
    }

private:
    Scheduler& clock_;
    TokenBucket bucket_;
};

}  // namespace

const DefenseKind& dbRateLimit() {
    static const DefenseKind kKind{{"db_rate_limit",
                                    Text::tr("Query limit"),
                                    Text::tr("A token bucket in front of the database keeps it at a safe load."),
                                    {&kRate, &kBurst}},
                                   Threat::Avalanche,
                                   Text::tr("Misses beyond the rate are refused. It counts queries, not their time, so "
                                            "a database that slows down still drowns."),
                                   "if not bucket.take(): reject",
                                   createDefense<DbRateLimit>};
    return kKind;
}

}  // namespace cachestorm::defenses
