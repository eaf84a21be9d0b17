#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kShare = shareParam(
    "share", 0.2, {Text::tr("Spread"), Text::tr("Each entry lives longer by a random part of this share of the TTL.")},
    {0, 1});

class TtlJitter final : public Defense {
public:
    explicit TtlJitter(const DefenseContext& context)
        : share_(context.values.get(kShare)), random_(context.ports.seed, "jitter") {}

    [[nodiscard]] Position position() const override { return Position::Store; }
    void shape(Fill& fill) override {
        if (fill.row.exists && !fill.exact) fill.life += scaled(fill.life, share_ * random_.uniform());
    }

private:
    double share_;
    Random random_;
};

}  // namespace

const DefenseKind& ttlJitter() {
    static const DefenseKind kKind{
        {"ttl_jitter",
         Text::tr("TTL jitter"),
         Text::tr("Adds a random extra to each TTL, so that keys written together do not expire together."),
         {&kShare}},
        Threat::Avalanche,
        Text::tr("Entries get older. It affects only later writes, and does nothing for one hot key or an outage."),
        "ttl += random(0, share * ttl)",
        createDefense<TtlJitter>,
        Text::tr("Jitter affects only later writes: keys already in Redis keep their TTL.")};
    return kKind;
}

}  // namespace cachestorm::defenses
