#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kAbove =
    shareParam("above", 0.7,
               {Text::tr("When busier than"),
                Text::tr("It sheds while the share of connection time in use over the last 100 ms is above this.")});

class ShedOptional final : public Defense {
public:
    explicit ShedOptional(const DefenseContext& context)
        : database_(context.ports.database), above_(context.values.get(kAbove)) {}

    [[nodiscard]] Position position() const override { return Position::Query; }

    Task<Answer> read(Read& read, Next next) override {
        if (read.request.kind == Arrival::Kind::OptionalRead && database_.recentlyBusy() > above_)
            return Answer::degraded();
        return next(read);
    }

private:
    Database& database_;
    double above_;
};

}  // namespace

const DefenseKind& shedOptional() {
    static const DefenseKind kKind{
        {"shed_optional",
         Text::tr("Shed optional"),
         Text::tr("While the database is busy, optional reads that miss get a degraded answer and no query."),
         {&kAbove}},
        Threat::Avalanche,
        Text::tr("Pages lose their extras. It can save no more than the share of reads that is optional."),
        "if read.optional and db_busy > above: return stand_in(id)",
        createDefense<ShedOptional>};
    return kKind;
}

}  // namespace cachestorm::defenses
