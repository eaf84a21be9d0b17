#pragma once

#include "core/analysis/baseline.h"
#include "core/analysis/failures.h"
#include "core/analysis/streak.h"
#include "core/analysis/vitals.h"

namespace cachestorm {

/// Looks for each failure's signature in the measurements. Several can show at once.
class Signs {
public:
    /// `strained`: users are served slowly, or worse.
    void update(const Vitals& vitals, const Baseline& baseline, bool strained);

    [[nodiscard]] const Streak& of(Cause cause) const { return signs_[cause]; }
    /// Commands go to Redis and nothing comes back, not even an error.
    [[nodiscard]] bool redisSilent() const { return silent_.holds(); }
    /// The most readers that lately waited for others' loads within one second, or 0 if they were few.
    [[nodiscard]] double waiters() const { return waiters_; }
    /// The most keys that expired within one second of the latest burst.
    [[nodiscard]] double expiredInBurst() const { return expiredInBurst_; }

private:
    void watchWaiters(const Vitals& vitals);
    void watchPressure(const Vitals& vitals, const Baseline& baseline);
    void watchRedis(const Vitals& vitals);
    void watchKeys(const Vitals& vitals);
    void watchExpiries(const Vitals& vitals, const Baseline& baseline);
    void watchRepeats(const Vitals& vitals, const Baseline& baseline);
    void watchTheRest(const Vitals& vitals, const Baseline& baseline, bool strained);

    EnumArray<Cause, Streak> signs_{};
    Streak silent_;
    Streak errors_;
    Streak noHits_;
    Streak keysVanished_;
    Streak manyWait_;
    Streak missesJumped_;
    /// More traffic asks the database for more different rows, which a crowd on one key does not.
    Streak moreRows_;
    /// Queries took long while few of them were repeats.
    Streak slowedAlone_;
    /// Whether the errors came with more misses, as those of reads do and those of writes do not.
    bool readsFail_ = false;
    bool startedEmpty_ = false;
    double missShareBeforeErrors_ = 1;
    double keysBefore_ = 0;
    double waiters_ = 0;
    double expiredInBurst_ = 0;
    /// For each of the last frames, whether the service had room.
    boost::circular_buffer<bool> hadRoom_{Vitals::kFramesPerSecond, true};
};

/// Many more requests arrive than usual.
[[nodiscard]] bool trafficIsUp(const Frame& window, const Baseline& baseline);
/// Clearly more of the lookups miss than usual.
[[nodiscard]] bool missesAreUp(const Frame& window, const Baseline& baseline);

}  // namespace cachestorm
