#include "core/whatif/breaking_point.h"

#include <cmath>
#include <ranges>
#include <utility>

#include "core/error.h"
#include "core/scenario/value_text.h"

namespace cachestorm {
namespace {

using Holds = BreakingPoint::Holds;

constexpr int kDoublings = 8;
constexpr double kPrecision = 1.01;

struct Found {
    Holds holds;
    double low;
    double high;
};

/// Nothing for a value that the scenario cannot have.
using Trial = std::function<std::optional<bool>(double)>;

Found narrow(const Trial& meets, double good, double bad) {
    while (std::max(good, bad) > kPrecision * std::min(good, bad)) {
        const double middle = std::sqrt(good * bad);
        (meets(middle).value_or(false) ? good : bad) = middle;
    }
    return {good < bad ? Holds::Below : Holds::Above, good, good};
}

/// Doubles and halves in turn, until the outcome changes.
Found search(const Trial& meets, double start, double least, double most) {
    const bool atStart = meets(start).value_or(false);
    std::array reached{start, start};
    for (int step = 0; step < 2 * kDoublings; ++step) {
        // More is usually worse, so look there first when all is well.
        const bool up = (step % 2 == 0) == atStart;
        double& edge = reached.at(up ? 1 : 0);
        const double next = std::clamp(up ? edge * 2 : edge / 2, least, most);
        const auto met = next == edge ? std::nullopt : meets(next);
        if (!met) continue;
        if (*met != atStart) return atStart ? narrow(meets, edge, next) : narrow(meets, next, edge);
        edge = next;
    }
    return {atStart ? Holds::Everywhere : Holds::Nowhere, reached[0], reached[1]};
}

BreakingPoint summarise(const std::string& panel, const KeyPath& key, std::vector<Found> seeds) {
    // Seeds seldom disagree about the side. If they do, the commonest outcome speaks.
    const Holds holds = std::ranges::max(seeds, {}, [&](const Found& found) {
                            return std::ranges::count(seeds, found.holds, &Found::holds);
                        }).holds;
    std::erase_if(seeds, [holds](const Found& found) { return found.holds != holds; });
    std::ranges::sort(seeds, {}, &Found::low);
    return {panel,
            key,
            holds,
            key.valueFor(seeds[seeds.size() / 2].low),
            key.valueFor(seeds.front().low),
            key.valueFor(seeds.back().high)};
}

}  // namespace

Message BreakingPoint::sentence() const {
    const auto text = [this](const Value& value) { return displayValue(*key.parameter, value); };
    constexpr std::array kSentences{Text::tr("Meets its expectations up to {0} = {1} ({2} to {3} over the seeds)."),
                                    Text::tr("Meets its expectations down to {0} = {1} ({2} to {3} over the seeds)."),
                                    Text::tr("Meets its expectations at every {0} that was tried, from {2} to {3}."),
                                    Text::tr("Misses its expectations at every {0} that was tried, from {2} to {3}.")};
    return {kSentences.at(std::to_underlying(holds)), key.path, text(limit), text(lowest), text(highest)};
}

std::vector<BreakingPoint> findBreakingPoints(const Study& study, std::string_view key) {
    study.checkVariable(key);
    const KeyPath path = findKeyPath(study.base(), key);
    const auto numberOf = [&](const Value& value) { return KeyPath{{}, path.parameter, value}.number(); };
    const auto most = numberOf(path.parameter->max);
    if (!most || !path.number())
        throw InputError({}, {Text::tr("{0} has no quantity to start from."), path.path},
                         Text::tr("Choose a number, share or duration that the scenario gives."));
    const bool isCount = path.parameter->type == ValueType::Count;
    const double least = std::max(numberOf(path.parameter->min).value_or(0), isCount ? 1 : 1e-9);
    // Zero cannot be doubled.
    const double start = std::clamp(path.number() > 0                           ? *path.number()
                                    : path.parameter->type == ValueType::Number ? 100
                                                                                : 0.1,
                                    least, *most);

    const auto panels = study.panelsWithGoals();
    std::vector<std::vector<Found>> found(panels.size(), std::vector<Found>(study.seeds()));
    study.forEach(panels.size() * study.seeds(), [&](std::size_t index) {
        const std::size_t place = index / study.seeds();
        const std::size_t seed = index % study.seeds();
        // Whole numbers come up again as the search narrows.
        std::map<std::string, std::optional<bool>> known;
        const Trial meets = [&](double number) {
            const auto [entry, isNew] = known.try_emplace(path.path + '=' + formatValue(path.valueFor(number)));
            try {
                if (isNew) entry->second = study.run(study.with({entry->first}), panels[place], seed).allMet();
            } catch (const InputError&) {
                if (number == start) throw;
            }
            return entry->second;
        };
        found[place][seed] = search(meets, start, least, *most);
    });
    std::vector<BreakingPoint> points;
    for (const auto& [panel, bySeed] : std::views::zip(panels, found))
        points.push_back(summarise(study.base().panels[panel].name, path, bySeed));
    return points;
}

}  // namespace cachestorm
