#pragma once

#include <deque>

#include "core/service/pipeline.h"

namespace cachestorm {

/// Where an attempt's answer goes. The attempt's number lets a client that has given up ignore it.
class Requester {
public:
    virtual void answered(std::uint64_t attempt, Answer answer) = 0;

protected:
    ~Requester() = default;
};

struct Attempt {
    PipelineRef pipeline;
    Arrival request;
    /// Null for a write, which nobody waits for.
    Requester* requester = nullptr;
    std::uint64_t number = 0;
};

/// The instances of the service, each with its workers and its backlog.
class Servers {
public:
    explicit Servers(Ports& ports) : ports_(ports), workers_(ports.clock) {}

    void configure(const AppConfig& config);
    void receive(Attempt attempt);

    /// Levels that stand from the last interval count in the new one too.
    void beginInterval();
    void endInterval() { notePeakBusy(); }
    [[nodiscard]] std::int64_t busyWorkers() const { return busy_; }

private:
    struct Instance {
        std::int64_t busy = 0;
        std::deque<Attempt> backlog;
    };

    /// A worker is one long coroutine, which spares each attempt a frame.
    struct Worker {
        Attempt attempt;
        std::uint32_t instance = 0;
        std::coroutine_handle<> asleep;
    };

    void assign(Attempt&& attempt, std::uint32_t instance);
    Task<> work();
    static Task<> write(const Attempt& attempt, std::uint32_t instance);
    Attempt takeFromBacklog(Instance& instance);
    void notePeakBusy();

    Ports& ports_;
    AppConfig config_{};
    /// An instance that is switched off stays, to finish its work.
    std::vector<Instance> instances_;
    std::vector<Worker*> idle_;
    std::int64_t busy_ = 0;
    std::int64_t peakBusy_ = 0;
    std::int64_t backlogged_ = 0;
    TaskGroup workers_;
};

}  // namespace cachestorm
