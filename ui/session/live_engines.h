#pragma once

#include <mutex>

#include "core/live/live_target.h"
#include "ui/session/engines.h"
#include "ui/session/job.h"

namespace cachestorm {
class LiveRun;
}

namespace cachestorm::ui {

/// A run on real Redis. It sets its own pace, and can only be stopped and started afresh.
class LiveEngines final : public Engines {
    Q_OBJECT

public:
    explicit LiveEngines(LiveTarget target) : target_(std::move(target)) {}

    [[nodiscard]] const History& history(std::size_t panel) const override { return histories_.at(panel); }
    /// An added event is played. Any other change to a panel starts a run that is under way again.
    void follow(const Scenario& scenario, Time now) override;
    void moveTo(Time now, bool playing) override;
    void inspect(std::optional<Duration> horizon) override;

    /// From zero until `end`.
    void start(Time end);
    void stop();
    /// Nothing unless the run is under way.
    [[nodiscard]] std::optional<Time> now() const;

Q_SIGNALS:
    void ended();
    void fellBehind(cachestorm::Duration lag);

private:
    /// Shared with the run's threads.
    struct Mailbox {
        std::mutex mutex;
        std::vector<Report> reports;
    };

    void collect();

    LiveTarget target_;
    Scenario scenario_;
    Time end_{};
    std::optional<Duration> horizon_;
    std::vector<History> histories_;
    std::shared_ptr<LiveRun> run_;
    std::shared_ptr<Mailbox> mailbox_;
    Duration lagReported_{};
    Job job_;
};

}  // namespace cachestorm::ui
