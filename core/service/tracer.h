#pragma once

#include <deque>
#include <map>

#include "core/metrics/frame.h"
#include "core/text.h"
#include "core/workload/arrival.h"

namespace cachestorm {

class Layer;
class Pipeline;

/// What a request spends its time on.
enum class Doing { Defense, WorkerWait, Dropped, Get, CheckHit, Lock, Sleep, Unlock, Queue, Query, Set, Backoff };

/// One request's way through one panel.
struct Journey {
    struct Leg {
        Doing doing;
        /// The name of the defense that it is in, if any.
        Text defense;
        /// In `code`.
        std::size_t line;
        Time from;
        Time to = {};
    };

    Arrival request;
    Time arrived{};
    Time ended = kNever;
    Outcome outcome = Outcome::Failed;
    /// The read path that it took, as pseudocode.
    std::vector<std::string> code;
    std::vector<Leg> legs;
};

/// Watches one panel's requests, which are numbered in order of arrival. It changes nothing that they do.
class Tracer {
public:
    struct Ending {
        std::size_t number;
        Duration latency;
        Outcome outcome;
    };

    /// Real users' requests that end from now on are listed in `endings`.
    void listEndings() { listing_ = true; }
    [[nodiscard]] const std::vector<Ending>& endings() const { return endings_; }

    void follow(std::size_t number) { followed_.try_emplace(number); }
    /// Its `ended` is `kNever` until it has.
    [[nodiscard]] const Journey& journey(std::size_t number) const { return followed_.at(number).journey; }

    // The rest is for the service.

    /// What goes into the attempt's `Arrival::traced`: 0 unless the request is followed.
    std::uint32_t beginAttempt(std::size_t number, const Arrival& request, const Pipeline& pipeline, Time now);
    /// The attempt begins something at this line of a layer's pseudocode. Gives where that moment is kept.
    Time& note(std::uint32_t attempt, Doing doing, const Layer* layer, std::size_t line, Time at);
    /// The client stops waiting for the attempt, and pauses before a retry.
    void giveUp(std::uint32_t attempt, Time now);
    void end(std::size_t number, const Arrival& request, Duration latency, Outcome outcome, Time now);

private:
    struct Block {
        std::size_t firstLine;
        Text defense;
    };
    struct Followed {
        Journey journey;
        std::map<const Layer*, Block> blocks;
    };
    struct Attempt {
        Followed* request;
        std::deque<Journey::Leg> legs = {};
    };

    void close(std::uint32_t attempt, Time now);

    bool listing_ = false;
    std::vector<Ending> endings_;
    std::map<std::size_t, Followed> followed_;
    std::deque<Attempt> attempts_;
};

}  // namespace cachestorm
