#include "core/defenses/parts/per_instance.h"
#include "core/service/pipeline.h"

namespace cachestorm::defenses {
namespace {

const auto kThreshold =
    shareParam("threshold", 0.5,
               {Text::tr("Threshold"),
                Text::tr("It opens when this share of the calls finished in the window failed or were slow.")},
               {0.001, 1});
const auto kSlow = durationParam("slow", 500ms, {1us, 1h},
                                 {Text::tr("Slow call"), Text::tr("A call that takes longer counts as bad.")});
const auto kWindow = durationParam("window", 1s, {1ms, 1h}, {Text::tr("Window"), Text::tr("How far back it looks.")});
const auto kMinCalls =
    countParam("min_calls", 20, {1, 1'000'000},
               {Text::tr("Fewest calls"), Text::tr("With fewer calls in the window it stays closed.")});
const auto kOpenFor = durationParam(
    "open_for", 2s, {1ms, 1h}, {Text::tr("Open for"), Text::tr("How long it refuses every call before it probes.")});
const auto kProbes = countParam("probes", 5, {1, 100'000},
                                {Text::tr("Probes"), Text::tr("Trial calls, judged together by the same threshold.")});

struct Rules {
    double threshold;
    Duration window;
    std::size_t minCalls;
    Duration openFor;
    std::size_t probes;
};

/// One instance's breaker.
class Circuit {
public:
    /// Calls are judged only in the state that admitted them.
    using Ticket = std::uint64_t;

    explicit Circuit(const Rules& rules) : rules_(rules) {}

    [[nodiscard]] bool closed() const { return state_ == State::Closed; }
    [[nodiscard]] bool probing() const { return state_ == State::Probing; }
    void reset() { enter(State::Closed); }

    std::optional<Ticket> admit(Time now) {
        if (state_ == State::Open && now >= reopensAt_) enter(State::Probing);
        if (state_ == State::Open || (state_ == State::Probing && probesSent_ == rules_.probes)) return std::nullopt;
        if (state_ == State::Probing) ++probesSent_;
        return ticket_;
    }

    /// For a call that never reached the database, and so says nothing about it.
    void withdraw(Ticket ticket) {
        if (ticket == ticket_ && state_ == State::Probing) --probesSent_;
    }

    void record(Ticket ticket, bool bad, Time now) {
        if (ticket != ticket_) return;
        calls_.push_back({now, bad});
        badCalls_ += bad ? 1 : 0;
        for (; closed() && calls_.front().finishedAt <= now - rules_.window; calls_.pop_front()) {
            badCalls_ -= calls_.front().bad ? 1 : 0;
        }
        if (calls_.size() < (closed() ? rules_.minCalls : rules_.probes)) return;
        if (static_cast<double>(badCalls_) / static_cast<double>(calls_.size()) >= rules_.threshold) {
            enter(State::Open);
            reopensAt_ = now + rules_.openFor;
        } else if (!closed()) {
            enter(State::Closed);
        }
    }

private:
    enum class State { Closed, Open, Probing };

    struct Call {
        Time finishedAt;
        bool bad;
    };

    void enter(State state) {
        state_ = state;
        ++ticket_;
        calls_.clear();
        badCalls_ = 0;
        probesSent_ = 0;
    }

    Rules rules_;
    State state_ = State::Closed;
    Ticket ticket_ = 0;
    std::deque<Call> calls_;
    std::size_t badCalls_ = 0;
    std::size_t probesSent_ = 0;
    Time reopensAt_{};
};

Rules rulesFrom(const Values& values) {
    return {values.get(kThreshold), values.get(kWindow), static_cast<std::size_t>(values.get(kMinCalls)),
            values.get(kOpenFor), static_cast<std::size_t>(values.get(kProbes))};
}

class Breaker final : public Defense {
public:
    explicit Breaker(const DefenseContext& context)
        : ports_(context.ports), slow_(context.values.get(kSlow)), circuits_(rulesFrom(context.values)) {}

    [[nodiscard]] Position position() const override { return Position::Query; }

    Task<Answer> read(Read& read, Next next) override {
        Circuit& circuit = circuits_[read.instance];
        const Time started = ports_.clock.now();
        const auto ticket = circuit.admit(started);
        if (!ticket) co_return Answer::rejected();
        const Answer answer = co_await next(read);
        const Time now = ports_.clock.now();
        if (answer.is(Answer::Kind::Rejected)) {
            circuit.withdraw(*ticket);
        } else {
            circuit.record(*ticket, answer.is(Answer::Kind::Failed) || now - started > slow_, now);
        }
        co_return answer;
    }

    void endInterval(Pipeline& pipeline) override {
        // An instance that was switched off gets no calls, so its breaker would count as open for ever.
        circuits_.forEach(std::mem_fn(&Circuit::reset), pipeline.setup().app.instances);
        ports_.recorder.reach(Level::BreakersOpen, static_cast<double>(notClosed()));
    }

    [[nodiscard]] std::optional<Message> state() const override {
        if (notClosed() == 0) return Text::tr("Closed on every instance.");
        const auto probing = circuits_.sum(std::mem_fn(&Circuit::probing));
        return Message(Text::tr("Instances open: {0}; probing: {1}."), notClosed() - probing, probing);
    }

    void restart() override { circuits_.forEach(std::mem_fn(&Circuit::reset)); }

private:
    [[nodiscard]] std::int64_t notClosed() const { return circuits_.sum(std::not_fn(&Circuit::closed)); }

    Ports& ports_;
    Duration slow_;
    PerInstance<Circuit> circuits_;
};

}  // namespace

const DefenseKind& breaker() {
    static const DefenseKind kKind{
        {"breaker",
         Text::tr("Breaker"),
         Text::tr("Each instance stops calling a database that is slow or failing, and probes it after a pause."),
         {&kThreshold, &kSlow, &kWindow, &kMinCalls, &kOpenFor, &kProbes}},
        Threat::Avalanche,
        Text::tr("While it is open every miss is refused, even those the database could serve. Each time it closes, "
                 "the flood returns."),
        "if breaker.open: reject\nbreaker.record(query(id))",
        createDefense<Breaker>};
    return kKind;
}

}  // namespace cachestorm::defenses
