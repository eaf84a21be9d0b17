#include "core/defenses/parts/per_instance.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kWait = durationParam(
    "wait", 2s, {1ms, 1h},
    {Text::tr("Longest wait"), Text::tr("An attempt that has waited this long for another's load is rejected.")});

class Singleflight final : public Defense {
public:
    explicit Singleflight(const DefenseContext& context) : ports_(context.ports), wait_(context.values.get(kWait)) {}

    [[nodiscard]] Position position() const override { return Position::Miss; }

    Task<Answer> read(Read& read, Next next) override {
        auto& flights = flights_[read.instance];
        const Time deadline = ports_.clock.now() + wait_;
        if (flights.contains(read.id())) ports_.recorder.count(Counter::LoadWaits);
        while (flights.contains(read.id())) {
            Waiter<Answer> follower(ports_.clock, deadline - ports_.clock.now());
            flights.at(read.id())->add(follower);
            const auto shared = co_await follower;
            if (!shared) co_return Answer::rejected();
            // A leader that was shed, or died, has no result for the others, so one of them takes over.
            if (!shared->is(Answer::Kind::Degraded) && !shared->is(Answer::Kind::Lost)) co_return *shared;
        }

        WaitList<Answer> followers;
        flights.emplace(read.id(), &followers);
        const Answer answer = co_await next(read);
        flights.erase(read.id());
        followers.wakeAll(answer);
        co_return answer;
    }

    [[nodiscard]] std::int64_t held() const override {
        return flights_.sum([](const auto& flights) { return flights.size(); });
    }

private:
    Ports& ports_;
    Duration wait_;
    PerInstance<boost::unordered_flat_map<RowId, WaitList<Answer>*>> flights_;
};

}  // namespace

const DefenseKind& singleflight() {
    static const DefenseKind kKind{
        {"singleflight",
         Text::tr("Singleflight"),
         Text::tr("One load per key in each instance. The others wait, and share its value or its error."),
         {&kWait}},
        Threat::Breakdown,
        Text::tr("Waiters hold their workers, and every instance still sends its own query."),
        "if flights.has(key): return wait(flights[key])\nflights[key] = load(key)",
        createDefense<Singleflight>};
    return kKind;
}

}  // namespace cachestorm::defenses
