#include "core/service/servers.h"

#include "core/service/cache_aside.h"

namespace cachestorm {
namespace {

struct FallAsleep : std::suspend_always {
    std::coroutine_handle<>& sleeper;

    void await_suspend(std::coroutine_handle<> self) const { sleeper = self; }
};

}  // namespace

void Servers::configure(const AppConfig& config) {
    notePeakBusy();
    config_ = config;
    if (instances_.size() < config.instances) {
        std::vector<Instance> more(config.instances);
        std::ranges::move(instances_, more.begin());
        instances_ = std::move(more);
    }
    for (std::uint32_t index = 0; index < instances_.size(); ++index) {
        Instance& instance = instances_[index];
        while (instance.busy < config.workers && !instance.backlog.empty()) assign(takeFromBacklog(instance), index);
    }
}

void Servers::receive(Attempt attempt) {
    if (attempt.requester != nullptr && !attempt.pipeline->admits(attempt.request))
        return attempt.requester->answered(attempt.number, Answer::rejected());
    attempt.pipeline->note(attempt.request, Doing::WorkerWait);
    const auto index = Random::pick(attempt.request.route, config_.instances);
    Instance& instance = instances_[index];
    if (instance.busy < config_.workers) {
        assign(std::move(attempt), index);
    } else if (instance.backlog.size() < config_.backlog) {
        instance.backlog.push_back(std::move(attempt));
        ports_.recorder.reach(Level::Backlog, static_cast<double>(++backlogged_));
    } else {
        attempt.pipeline->note(attempt.request, Doing::Dropped);
        ports_.recorder.count(Counter::Dropped);
    }
}

void Servers::assign(Attempt&& attempt, std::uint32_t instance) {
    ++instances_[instance].busy;
    peakBusy_ = std::max(peakBusy_, ++busy_);
    if (idle_.empty()) workers_.spawn(work());
    Worker& worker = *idle_.back();
    idle_.pop_back();
    worker.attempt = std::move(attempt);
    worker.instance = instance;
    worker.asleep.resume();
}

Task<> Servers::work() {
    Worker self;
    for (;;) {
        idle_.push_back(&self);
        co_await FallAsleep{{}, self.asleep};
        for (;;) {
            const Attempt& attempt = self.attempt;
            if (attempt.requester == nullptr) {
                co_await write(attempt, self.instance);
            } else {
                Read read{attempt.pipeline.get(), attempt.request, self.instance};
                if (attempt.pipeline->beginsWithGet()) read.cached = co_await cache_aside::lookUp(read, ports_.cache);
                const Answer answer = co_await attempt.pipeline->read(read);
                attempt.requester->answered(attempt.number, answer);
            }
            Instance& instance = instances_[self.instance];
            if (instance.backlog.empty() || instance.busy > config_.workers) break;
            self.attempt = takeFromBacklog(instance);
        }
        self.attempt.pipeline.reset();
        --instances_[self.instance].busy;
        --busy_;
    }
}

Task<> Servers::write(const Attempt& attempt, std::uint32_t instance) {
    Pipeline& pipeline = *attempt.pipeline;
    const RowId id = attempt.request.id;
    const auto row = co_await pipeline.ports().database.write(id, RowChange::Update, pipeline.setup().database.timeout);
    if (row) co_await pipeline.write(id, RowChange::Update, *row, instance);
    co_return {};
}

Attempt Servers::takeFromBacklog(Instance& instance) {
    Attempt attempt = std::move(instance.backlog.front());
    instance.backlog.pop_front();
    --backlogged_;
    return attempt;
}

void Servers::notePeakBusy() {
    // More can be busy than exist for a while after their number is lowered.
    const auto workers = std::max(peakBusy_, config_.workers * config_.instances);
    ports_.recorder.reach(Level::WorkersBusy,
                          ratio(static_cast<double>(peakBusy_), static_cast<double>(workers)).value_or(0));
    peakBusy_ = busy_;
}

void Servers::beginInterval() {
    ports_.recorder.reach(Level::Backlog, static_cast<double>(backlogged_));
}

}  // namespace cachestorm
