#include "core/teaching/call_out.h"

#include "core/events/event_kind.h"
#include "core/runtime/random.h"
#include "core/scenario/reader.h"

namespace cachestorm {
namespace {

/// Seconds after the page: a queue has drained by the first, and a fault that comes back does so soon after it.
constexpr int kJudgedFrom = 20;
constexpr int kEnd = 40;

struct Fault {
    std::string events;
    /// Lines of a panel.
    std::string remedy;
    /// A defense that looks as if it should help.
    std::string decoy;
};

class Dice {
public:
    explicit Dice(std::int64_t seed) : random_(static_cast<std::uint64_t>(seed), "call-out") {}

    int between(int low, int high) {
        return low + static_cast<int>(random_.below(static_cast<std::uint32_t>(high - low + 1)));
    }

private:
    Random random_;
};

Fault faultOf(Cause cause, int strikes, int pagedAt, Dice& dice) {
    const auto event = [](int at, const std::string& keys) {
        return fmt::format("[[event]]\nat = '{}s'\n{}\n", at, keys);
    };
    const auto lasting = [&](const std::string& keys) {
        return event(strikes, fmt::format("{}\nfor = '{}s'", keys, pagedAt + kEnd - strikes));
    };
    const auto recurring = [&](const std::string& keys) {
        return event(strikes - 3, keys) + event(pagedAt + kJudgedFrom, keys);
    };
    // One draw a statement, as compilers evaluate arguments in different orders.
    const int size = dice.between(0, 20);
    const int variant = dice.between(1, 300);
    switch (cause) {
        case Cause::Penetration:
            return {lasting(fmt::format("kind = 'penetration'\nclients = 1000\nrate = {}", 2000 + 100 * size)),
                    "bloom = true\n", "null_cache = true\nvalidation = true\n"};
        case Cause::Breakdown:
            return {recurring(
                        fmt::format("kind = 'breakdown'\nfor = '12s'\nkey = {}\nrate = {}", variant, 1700 + 20 * size)),
                    "mutex = true\n", "failover = true\n"};
        case Cause::Avalanche:
            return {recurring("kind = 'avalanche'"), "ttl_jitter.share = 0.5\n", "singleflight = true\n"};
        case Cause::CacheOutage:
            return {lasting(fmt::format("kind = 'cache_outage'\nmode = '{}'", variant % 2 == 0 ? "hang" : "refuse")),
                    "bulkhead = true\nfallback = true\n", "ttl_jitter = true\n"};
        default:
            return {lasting(fmt::format("kind = 'db_slowdown'\nfactor = {}", 60 + 2 * size)),
                    "bulkhead = true\nfallback = true\n", "db_rate_limit = true\n"};
    }
}

}  // namespace

CallOut::CallOut(Level level, std::int64_t seed) {
    using enum Cause;
    // A dead Redis would hide an expiry, so not every two go together.
    constexpr std::array<std::array<Cause, 2>, 5> kPairs{{{Avalanche, Penetration},
                                                          {Breakdown, Penetration},
                                                          {Breakdown, Avalanche},
                                                          {Penetration, CacheOutage},
                                                          {SlowDatabase, Penetration}}};
    Dice dice(seed);
    const auto choice = static_cast<std::size_t>(dice.between(0, 4));
    const std::vector<Cause> order = level == Level::OneFault ? std::vector{kCauses.at(choice)}
                                                              : std::vector{kPairs.at(choice)[0], kPairs.at(choice)[1]};
    causes = {order.begin(), order.end()};

    // A second fault comes when the first has been seen, and a burst has nearly drained.
    constexpr int kApart = 12;
    int strikes = dice.between(6, 9);
    const int paged = strikes + kApart * static_cast<int>(order.size() - 1) + 5;
    pagedAt = paged * 1s;
    Fault all;
    for (const Cause cause : order) {
        const Fault fault = faultOf(cause, std::exchange(strikes, strikes + kApart), paged, dice);
        all.events += fault.events;
        all.remedy += fault.remedy;
        // That one is half a cure for a breakdown.
        if (cause != Avalanche || !causes.contains(Breakdown)) all.decoy += fault.decoy;
    }
    const bool misleading = level == Level::Misleading;
    const int keys = 100 * dice.between(60, 80);
    const int rate = 100 * dice.between(45, 60);
    // With Redis or the database gone, a stand-in is the best there is.
    const bool standInsCount = causes.contains(CacheOutage) || causes.contains(SlowDatabase);
    scenario = parseScenario(
        fmt::format("name = 'On call'\nseed = {}\nduration = '{}s'\ndata.keys = {}\ncache.timeout = '20ms'\n"
                    "traffic = {{ rate = {}, skew = 0.2, retries = {} }}\n{}[[panel]]\nname = 'Your service'\n{}"
                    "[[expect]]\nmetric = '{}'\nfrom = '{}s'\nmin = 0.995\n",
                    seed, paged + kEnd, keys, rate, misleading ? 1 : 0, all.events, misleading ? all.decoy : "",
                    standInsCount ? "answered_rate" : "success_rate", paged + kJudgedFrom),
        "incident");
    remedy = parseScenario("[[panel]]\n" + all.remedy, "remedy").panels.front().settings;
}

Scenario CallOut::withFix(const Settings& defenses) const {
    Scenario fixed = scenario;
    const Panel before = scenario.panels.front();
    Settings change{{}, defenses.defenses};
    for (const auto& [key, values] : before.settings.defenses) {
        // Off unless it is kept, and no change at all if it is kept as it was.
        if (change.defenses[key] == values) change.defenses.erase(key);
    }
    fixed.addEvent({pagedAt, &events::set(), {}, before.name, change});
    fixed.expectations.front().panel = before.name;
    fixed.panels.push_back({"Left alone", before.settings});
    return fixed;
}

Text tellOf(Cause cause) {
    switch (cause) {
        case Cause::Penetration: return Text::tr("The query log is full of ids that return no row.");
        case Cause::Breakdown:
            return Text::tr("The query log shows one slow query again and again, and that key is the hottest.");
        case Cause::Avalanche:
            return Text::tr(
                "The TTL histogram had one tall bar, then many different rows were queried while Redis answered.");
        case Cause::CacheOutage: return Text::tr("Redis's commands fail, and the hit rate is zero.");
        default: return Text::tr("Each query takes far longer than before, although no more of them are sent.");
    }
}

}  // namespace cachestorm
