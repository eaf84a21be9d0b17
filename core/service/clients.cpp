#include "core/service/clients.h"

namespace cachestorm {

void Clients::arrive(const Arrival& arrival) {
    if (arrival.kind == Arrival::Kind::Write) return servers_.receive({pipeline_, arrival});

    ports_.recorder.count(Counter::Requests);
    latest_[arrived_++ % latest_.size()] = arrival.id;
    if (free_.empty()) free_.push_back(&requests_.emplace_back(*this));
    Request& request = *free_.back();
    free_.pop_back();
    request.pipeline = pipeline_;
    request.arrival = arrival;
    request.number = arrived_;
    request.arrivedAt = ports_.clock.now();
    request.rowAtArrival = ports_.database.rows().truth(arrival.id);
    request.retries = 0;
    auto* retryPolicy = pipeline_->setup().retryPolicy;
    if (retryPolicy != nullptr && arrival.kind != Arrival::Kind::Attack) retryPolicy->requestArrived();
    send(request);
}

void Clients::send(Request& request) {
    request.attempt = ++attempts_;
    if (ports_.tracer != nullptr) [[unlikely]]
        request.arrival.traced =
            ports_.tracer->beginAttempt(request.number, request.arrival, *request.pipeline, ports_.clock.now());
    const Time deadline = ports_.clock.now() + request.pipeline->setup().traffic.timeout;
    ports_.clock.schedule(request, deadline, Scheduler::Lane::ClientTimeout);
    servers_.receive({request.pipeline, request.arrival, &request, request.attempt});
}

void Clients::Request::fire() {
    if (attempt != 0) return clients.retryOrFail(*this);
    clients.ports_.recorder.count(Counter::Retries);
    arrival.route = clients.random_.bits();
    clients.send(*this);
}

void Clients::Request::answered(std::uint64_t toAttempt, Answer answer) {
    if (toAttempt != attempt || answer.is(Answer::Kind::Lost)) return;
    cancel();
    if (answer.is(Answer::Kind::Failed)) return clients.retryOrFail(*this);
    if (answer.expired()) clients.ports_.recorder.count(Counter::ExpiredServed);
    clients.finish(*this, clients.judge(*this, answer));
}

void Clients::retryOrFail(Request& request) {
    const Setup& setup = request.pipeline->setup();
    std::optional<Duration> pause;
    if (request.arrival.kind != Arrival::Kind::Attack && ++request.retries <= setup.traffic.retries) {
        pause = setup.traffic.backoff;
        if (setup.retryPolicy != nullptr) pause = setup.retryPolicy->allowRetry(request.retries, *pause);
    }
    if (!pause) return finish(request, Outcome::Failed);
    if (request.arrival.traced != 0) ports_.tracer->giveUp(request.arrival.traced, ports_.clock.now());
    request.attempt = 0;
    ports_.clock.schedule(request, ports_.clock.now() + *pause);
}

Outcome Clients::judge(const Request& request, Answer answer) const {
    const Row& then = request.rowAtArrival;
    if (answer.is(Answer::Kind::Found)) return answer.version() < then.version ? Outcome::Stale : Outcome::Correct;
    if (answer.is(Answer::Kind::NotFound)) {
        // A row deleted while the request was in flight is rightly missing.
        const bool existed = then.exists && !ports_.database.rows().deletedSince(request.arrival.id, then.version);
        return existed ? Outcome::Wrong : Outcome::Correct;
    }
    return answer.is(Answer::Kind::Degraded) ? Outcome::Degraded : Outcome::Rejected;
}

void Clients::finish(Request& request, Outcome outcome) {
    const Time now = ports_.clock.now();
    if (ports_.tracer != nullptr) [[unlikely]]
        ports_.tracer->end(request.number, request.arrival, now - request.arrivedAt, outcome, now);
    if (request.arrival.kind == Arrival::Kind::Attack) {
        ports_.recorder.attackerFinished(outcome);
    } else {
        ports_.recorder.userFinished(outcome, now - request.arrivedAt);
    }
    request.attempt = 0;
    request.pipeline.reset();
    free_.push_back(&request);
}

}  // namespace cachestorm
