#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kCount = countParam(
    "count", 1, {1, 32},
    {Text::tr("Replicas"), Text::tr("Each has as many connections as the primary. Reads take turns among them all.")});
const auto kLag =
    durationParam("lag", 100ms, {0s, 1h}, {Text::tr("Lag"), Text::tr("A replica sees each change this much later.")});

class ReadReplica final : public Defense {
public:
    explicit ReadReplica(const DefenseContext& context) : values_(context.values) {}

    void amend(Setup& setup) override {
        setup.database.replicas = static_cast<std::size_t>(values_.get(kCount));
        setup.database.replicaLag = values_.get(kLag);
    }

private:
    Values values_;
};

}  // namespace

const DefenseKind& readReplica() {
    static const DefenseKind kKind{
        {"read_replica",
         Text::tr("Read replica"),
         Text::tr("Copies of the database add read capacity."),
         {&kCount, &kLag}},
        Threat::Avalanche,
        Text::tr("A miss just after a write may load the old row from a replica, and cache it for a whole TTL."),
        "row = next_of(primary, replicas).query(id)",
        createDefense<ReadReplica>};
    return kKind;
}

}  // namespace cachestorm::defenses
