#include "core/engine/starting_cache.h"

#include <numeric>

#include <boost/random/discrete_distribution.hpp>

#include "core/runtime/memo.h"
#include "core/workload/popularity.h"
#include "core/workload/recorded_traffic.h"

namespace cachestorm {
namespace {

constexpr Row kStartingRow{1, true};

/// The lives that the write policy gives, as an observer at a random moment finds them: long ones more often.
class Lives {
public:
    explicit Lives(Pipeline& pipeline) {
        std::vector<double> seconds;
        for (int sample = 0; sample < kSamples; ++sample) {
            const Fill& fill = fills_.emplace_back(pipeline.plan(kStartingRow));
            seconds.push_back(toSeconds(lifeOf(fill)));
        }
        meanSeconds_ = std::reduce(seconds.begin(), seconds.end()) / kSamples;
        byLength_ = {seconds.begin(), seconds.end()};
    }

    static Duration lifeOf(const Fill& fill) { return fill.logical ? fill.life : fill.backstop.value_or(fill.life); }

    [[nodiscard]] double meanSeconds() const { return meanSeconds_; }
    [[nodiscard]] const Fill& draw(Random& random) const { return fills_[byLength_(random.engine())]; }

private:
    static constexpr int kSamples = 2000;

    std::vector<Fill> fills_;
    double meanSeconds_;
    boost::random::discrete_distribution<std::size_t> byLength_;
};

/// Renewal theory: a key read r times a second is cached for a TTL, then absent for 1 / r on average.
void plantSteadyState(Pipeline& pipeline) {
    const Setup& setup = pipeline.setup();
    Random random(pipeline.ports().seed, "steady start");
    const Lives lives(pipeline);
    const auto generated = setup.recorded ? nullptr : memoized<Popularity>(setup.keys, setup.traffic.skew);
    const auto& shares = generated ? generated->shares : setup.recorded->shares();
    const double readRate = setup.traffic.rate * (1 - setup.traffic.writes) * (1 - setup.traffic.missing);

    struct Candidate {
        double idleSeconds;
        RowId id;
        const Fill* fill;
        Duration age;
    };
    std::vector<Candidate> competing;
    for (RowId id = 1; id <= setup.keys; ++id) {
        const double rate = shares[static_cast<std::size_t>(id - 1)] * readRate;
        const double readsPerLife = rate * lives.meanSeconds();
        const Fill& fill = lives.draw(random);
        const bool fresh = random.uniform() < readsPerLife / (1 + readsPerLife);
        Duration age = scaled(Lives::lifeOf(fill), random.uniform());
        if (!fresh && fill.logical) age = fill.life + 1ms;
        if (!fresh && !fill.logical && !fill.backstop) continue;
        if (setup.cache.maxKeys == 0) {
            pipeline.plant(id, fill, -age);
        } else {
            const double idle = rate > 0 ? random.exponential() / rate : static_cast<double>(id);
            competing.push_back({idle, id, &fill, age});
        }
    }

    // With limited room, the keys read most recently are the ones that are there, in the order of their use.
    std::ranges::sort(competing, {}, &Candidate::idleSeconds);
    competing.resize(std::min(competing.size(), setup.cache.maxKeys));
    std::ranges::reverse(competing);
    for (const auto& candidate : competing) pipeline.plant(candidate.id, *candidate.fill, -candidate.age);
}

void plantEveryRow(Pipeline& pipeline) {
    const Setup& setup = pipeline.setup();
    const auto room = static_cast<RowId>(setup.cache.maxKeys);
    for (RowId id = room == 0 ? setup.keys : std::min(room, setup.keys); id >= 1; --id) {
        pipeline.plant(id, pipeline.plan(kStartingRow), 0s);
    }
}

}  // namespace

void plantStartingCache(Pipeline& pipeline) {
    switch (pipeline.setup().cache.start) {
        case CacheStart::Steady: return plantSteadyState(pipeline);
        case CacheStart::Full: return plantEveryRow(pipeline);
        case CacheStart::Cold: return;
    }
}

}  // namespace cachestorm
