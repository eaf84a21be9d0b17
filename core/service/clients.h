#pragma once

#include "core/service/servers.h"

namespace cachestorm {

/// The callers' side: sends attempts, times them out, retries, and judges each request's outcome.
class Clients final : public ArrivalSink {
public:
    Clients(Ports& ports, Servers& servers) : ports_(ports), servers_(servers), random_(ports.seed, "retries") {}

    void use(PipelineRef pipeline) { pipeline_ = std::move(pipeline); }
    void arrive(const Arrival& arrival) override;

    /// What the latest few thousand requests asked for.
    [[nodiscard]] std::vector<RowId> latestIds() const {
        return {latest_.begin(), latest_.begin() + std::min(arrived_, latest_.size())};
    }
    [[nodiscard]] std::size_t inFlight() const { return requests_.size() - free_.size(); }

private:
    /// Its timer is the timeout while an attempt is out, and the backoff between attempts.
    struct Request final : Timer, Requester {
        explicit Request(Clients& owner) : clients(owner) {}

        void fire() override;
        void answered(std::uint64_t toAttempt, Answer answer) override;

        Clients& clients;
        PipelineRef pipeline;
        Arrival arrival;
        /// In order of arrival, so the same in every panel.
        std::size_t number = 0;
        Time arrivedAt{};
        Row rowAtArrival;
        /// The attempt that is out, or 0.
        std::uint64_t attempt = 0;
        std::int64_t retries = 0;
    };

    void send(Request& request);
    void retryOrFail(Request& request);
    [[nodiscard]] Outcome judge(const Request& request, Answer answer) const;
    void finish(Request& request, Outcome outcome);

    Ports& ports_;
    Servers& servers_;
    Random random_;
    PipelineRef pipeline_;
    /// Reused but never freed, so that a late answer always has somewhere to go.
    std::deque<Request> requests_;
    std::vector<Request*> free_;
    std::uint64_t attempts_ = 0;
    std::array<RowId, 4096> latest_{};
    std::size_t arrived_ = 0;
};

}  // namespace cachestorm
