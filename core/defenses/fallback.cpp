#include <boost/unordered/unordered_flat_set.hpp>

#include "core/defenses/parts/per_instance.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

enum class With { Default, LastKnown };

const auto kWith = wordParam<With>(
    "with", {{"default", Text::tr("A default")}, {"last_known", Text::tr("The last known value")}},
    {Text::tr("Answer with"),
     Text::tr("An instance has a last known value only for rows that it has served since this was switched on.")});

class Fallback final : public Defense {
public:
    explicit Fallback(const DefenseContext& context) : with_(context.values.get(kWith)) {}

    // To know values it must see hits too; otherwise it keeps out of their way.
    [[nodiscard]] Position position() const override {
        return with_ == With::LastKnown ? Position::Local : Position::Miss;
    }

    Task<Answer> read(Read& read, Next next) override {
        const Answer answer = co_await next(read);
        if (with_ == With::LastKnown) {
            auto& known = known_[read.instance];
            if (answer.is(Answer::Kind::Found)) known.insert(read.id());
            if (answer.is(Answer::Kind::NotFound)) known.erase(read.id());
            if (answer.definite() || !known.contains(read.id())) co_return answer;
        }
        co_return answer.is(Answer::Kind::Rejected) || answer.is(Answer::Kind::Failed) ? Answer::degraded() : answer;
    }

    void restart() override {
        known_.forEach([](auto& known) { known.clear(); });
    }

private:
    With with_;
    PerInstance<boost::unordered_flat_set<RowId>> known_;
};

}  // namespace

const DefenseKind& fallback() {
    static const DefenseKind kKind{
        {"fallback",
         Text::tr("Fallback"),
         Text::tr("Turns a refusal or an error from the database side into a degraded answer."),
         {&kWith}},
        Threat::Avalanche,
        Text::tr("The answer is a stand-in, not the row. Alone it does little, as overload is mostly slowness: it "
                 "needs a breaker, a bulkhead or a limit."),
        "on refusal or error: return stand_in(id)",
        createDefense<Fallback>};
    return kKind;
}

}  // namespace cachestorm::defenses
