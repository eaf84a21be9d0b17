#include "core/defenses/parts/bloom_filter.h"
#include "core/metrics/metric.h"
#include "core/scenario/limits.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

enum class Home { App, Redis };

const auto kCapacity =
    countParam("capacity", kNoDefault, {1, 100'000'000},
               {Text::tr("Capacity"),
                Text::tr("The number of ids it is sized for. With more than that, false positives climb fast."),
                Text::tr("the number of rows")});
const auto kFpp = shareParam(
    "fpp", 0.01,
    {Text::tr("False positives"), Text::tr("The share of missing ids that pass when the filter is at its capacity.")},
    {1e-9, 0.99});
const auto kLoaded = shareParam(
    "loaded", 1,
    {Text::tr("Rows loaded"), Text::tr("The share of the rows put in. The others are denied although they exist.")});
const auto kAddOnCreate =
    flagParam("add_on_create", true,
              {Text::tr("Add new rows"), Text::tr("Without this, a new row is denied until the next rebuild.")});
const auto kRebuildEvery = durationParam(
    "rebuild_every", kNoDefault, {kInterval, limits::kDuration},
    {Text::tr("Rebuild every"), Text::tr("A rebuild drops deleted rows and picks up new ones."), Text::tr("never")});
const auto kStoredIn =
    wordParam<Home>("stored_in", {{"app", Text::tr("The app")}, {"redis", Text::tr("Redis")}},
                    {Text::tr("Stored in"), Text::tr("In Redis, each check costs a round trip, and a filter that Redis "
                                                     "loses passes everything until it is rebuilt.")});

constexpr CacheKey kFilterKey{0, CacheKey::Kind::Filter};

class Bloom final : public Defense {
public:
    explicit Bloom(const DefenseContext& context)
        : ports_(context.ports),
          filter_(context.values.find(kCapacity).value_or(context.config.keys), context.values.get(kFpp),
                  Random(ports_.seed, "bloom hashes").engine()()),
          loaded_(context.values.get(kLoaded)),
          addOnCreate_(context.values.get(kAddOnCreate)),
          rebuildEvery_(context.values.find(kRebuildEvery)),
          home_(context.values.get(kStoredIn)) {}

    [[nodiscard]] Position position() const override { return Position::Local; }

    Task<Answer> read(Read& read, Next next) override {
        return home_ == Home::App ? check(read, next) : checkInRedis(read, next);
    }

    Task<> write(Write& write, Next next) override {
        if (write.change == RowChange::Create && addOnCreate_) filter_.add(write.id);
        return next(write);
    }

    void start(Pipeline& /*pipeline*/) override { build(); }

    void endInterval(Pipeline& /*pipeline*/) override {
        if (rebuildEvery_ && ports_.clock.now() >= builtAt_ + *rebuildEvery_) build();
    }

    void restart() override {
        if (home_ == Home::App) build();
    }

    [[nodiscard]] std::optional<Message> state() const override {
        const auto share = [](std::optional<double> value) { return formatMetric(MetricUnit::Share, value); };
        const Text pattern =
            missingSeen_ > 0 ? Text::tr("{0} of {1} bits set, {2} hashes. False positives: {3} expected, {4} observed.")
                             : Text::tr("{0} of {1} bits set, {2} hashes. False positives: {3} expected.");
        return Message(pattern, share(filter_.fill()), formatMetric(MetricUnit::Count, filter_.bitCount()),
                       filter_.hashCount(), share(std::pow(filter_.fill(), filter_.hashCount())),
                       share(ratio(missingPassed_, missingSeen_)));
    }

private:
    Task<Answer> check(Read& read, Next next) {
        const bool passes = filter_.mightContain(read.id());
        if (!ports_.database.rows().truth(read.id()).exists) {
            ++missingSeen_;
            missingPassed_ += passes ? 1 : 0;
        }
        if (passes) return next(read);
        ports_.recorder.count(Counter::Filtered);
        return Answer::notFound();
    }

    // One GET stands for the pipelined GETBITs: it takes their round trip, and tells whether Redis has the bits.
    Task<Answer> checkInRedis(Read& read, Next next) {
        const CacheReply bits = co_await ports_.cache.get(kFilterKey);
        if (bits.error()) read.cached = bits;
        if (bits.ok()) co_return co_await check(read, next);
        co_return co_await next(read);
    }

    void build() {
        // The same stream every time, so that an incomplete filter always lacks the same rows.
        Random random(ports_.seed, "bloom");
        filter_.clear();
        ports_.database.rows().forEachId([&](RowId id) {
            if (random.chance(loaded_)) filter_.add(id);
        });
        builtAt_ = ports_.clock.now();
        if (home_ == Home::Redis) ports_.cache.plant(kFilterKey, {}, kNever);
    }

    Ports& ports_;
    BloomFilter filter_;
    double loaded_;
    bool addOnCreate_;
    std::optional<Duration> rebuildEvery_;
    Home home_;
    Time builtAt_{};
    // Only for the inspector.
    double missingSeen_ = 0;
    double missingPassed_ = 0;
};

}  // namespace

const DefenseKind& bloom() {
    static const DefenseKind kKind{
        {"bloom",
         Text::tr("Bloom"),
         Text::tr("A Bloom filter of all ids answers \"not found\" for those it lacks, before Redis is asked."),
         {&kCapacity, &kFpp, &kLoaded, &kAddOnCreate, &kRebuildEvery, &kStoredIn}},
        Threat::Penetration,
        Text::tr("Memory, and a few false positives. It must learn every new row, and cannot forget a deleted one."),
        "if not filter.might_contain(id): return not_found",
        createDefense<Bloom>};
    return kKind;
}

}  // namespace cachestorm::defenses
