#include "core/engine/system.h"
#include "core/events/event_kind.h"
#include "core/workload/burst.h"

namespace cachestorm::events {
namespace {

enum class Ids { Random, Repeated, Invalid };

const auto kFor = lengthParam();
const auto kRate = rateParam(3000, Text::tr("Requests from all attackers together."));
const auto kIds = wordParam<Ids>(
    "ids", {{"random", Text::tr("Random")}, {"repeated", Text::tr("Repeated")}, {"invalid", Text::tr("Invalid")}},
    {Text::tr("Ids"), Text::tr("Random ids are well-formed and never the same twice. Repeated ones come from a pool. "
                               "Invalid ones are negative.")});
const auto kPool =
    countParam("pool", 100, {1, MissingIds::kLargestPool},
               {Text::tr("Pool"), Text::tr("How many different ids there are, when they are repeated.")});
const auto kClients =
    countParam("clients", 10, {1, 10'000'000},
               {Text::tr("Attackers"),
                Text::tr("How many clients share the attack. Many slow ones slip under a limit per client.")});

Task<> play(System& system, const Event& event) {
    const auto ids = event.values.get(kIds);
    const auto pool = static_cast<std::uint32_t>(event.values.get(kPool));
    const auto clients = static_cast<std::uint32_t>(event.values.get(kClients));
    const auto drawId = [&, &missing = system.missingIds()](Random& random) {
        if (ids == Ids::Repeated) return missing.pooled(random.below(pool));
        return ids == Ids::Random ? missing.fresh() : missing.malformed();
    };
    const Burst burst{event.values.get(kRate), event.values.get(kFor), [&](Random& random) {
                          return Arrival{
                              .id = drawId(random), .attacker = random.below(clients), .kind = Arrival::Kind::Attack};
                      }};
    co_return co_await sendBurst(system.ports().clock, system.clients(), system.eventRandom(), burst);
}

}  // namespace

const EventKind& penetration() {
    static const EventKind kKind{
        {"penetration",
         Text::tr("Penetration"),
         Text::tr(
             "Attackers ask for rows that do not exist, so the cache has nothing to answer with. They do not retry."),
         {&kFor, &kRate, &kIds, &kPool, &kClients}},
        play,
        [](const Values& values) { return Timing{.length = values.get(kFor)}; },
        [](const Values& values) { return Load{.rate = values.get(kRate)}; }};
    return kKind;
}

}  // namespace cachestorm::events
