#include "core/whatif/suggestions.h"

#include "core/metrics/metric.h"
#include "core/service/defense_kind.h"

namespace cachestorm {
namespace {

using Kinds = std::vector<const DefenseKind*>;
using Set = Suggestions::Set;

std::vector<Kinds> setsOfSize(std::size_t size) {
    std::vector<Kinds> sets;
    std::vector<char> chosen(allDefenses().size());
    std::fill_n(chosen.begin(), size, 1);
    do {
        Kinds& set = sets.emplace_back();
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            if (chosen[index] != 0) set.push_back(allDefenses()[index]);
        }
    } while (std::ranges::prev_permutation(chosen).found);
    return sets;
}

/// Nothing unless it meets the expectations on every seed.
std::optional<Set> tryOut(const Study& study, std::size_t panel, const Kinds& kinds) {
    Set set{kinds, study.base(), {}};
    Panel& changed = set.scenario.panels[panel];
    const Settings own = changed.settings;
    changed.settings.defenses.clear();
    for (const auto* kind : kinds)
        changed.settings.defenses.emplace(kind->key,
                                          own.defense(kind->key) != nullptr ? *own.defense(kind->key) : Values());
    // A switch in mid-run would be a defense that is not counted.
    for (auto& event : set.scenario.events) {
        if (event.reaches(changed.name)) event.change.defenses.clear();
    }
    for (std::size_t seed = 0; seed < study.seeds(); ++seed) {
        const RunResult result = study.run(set.scenario, panel, seed);
        if (!result.allMet()) return std::nullopt;
        if (seed == 0) set.total = result.panels[0].total;
    }
    return set;
}

std::vector<Set> thinOut(const Study& study, std::size_t panel) {
    Kinds own = allDefenses();
    std::erase_if(own, [&](const DefenseKind* kind) {
        return study.base().panels[panel].settings.defense(kind->key) == nullptr;
    });
    auto best = tryOut(study, panel, own);
    if (!best) return {};
    for (const auto* kind : own) {
        Kinds fewer = best->defenses;
        std::erase(fewer, kind);
        if (auto smaller = tryOut(study, panel, fewer)) best = std::move(smaller);
    }
    return {*best};
}

std::vector<Set> smallestSets(const Study& study, std::size_t panel) {
    std::vector<Set> found;
    for (std::size_t size = 0; size <= Suggestions::kLargestSet && found.empty(); ++size) {
        const auto candidates = setsOfSize(size);
        std::vector<std::optional<Set>> tried(candidates.size());
        study.forEach(candidates.size(),
                      [&](std::size_t index) { tried[index] = tryOut(study, panel, candidates[index]); });
        for (auto& set : tried) {
            if (set) found.push_back(std::move(*set));
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const Set& set) { return set.total.userShare({Outcome::Correct}); });
    return found.empty() ? thinOut(study, panel) : found;
}

}  // namespace

Message Set::measuredCost() const {
    const auto share = [this](std::initializer_list<Outcome> outcomes) {
        return formatMetric(MetricUnit::Share, total.userShare(outcomes));
    };
    const Metric& p99 = *findByKey(allMetrics(), "latency_p99_ms");
    return {Text::tr("p99 {0}; of users' answers, {1} stale, {2} degraded, {3} wrong, refused or failed."),
            formatMetric(p99.unit, p99.measure(total)), share({Outcome::Stale}), share({Outcome::Degraded}),
            share({Outcome::Wrong, Outcome::Rejected, Outcome::Failed})};
}

std::vector<Suggestions> suggestDefenses(const Study& study) {
    std::vector<Suggestions> all;
    for (const auto panel : study.panelsWithGoals())
        all.push_back({study.base().panels[panel].name, smallestSets(study, panel)});
    return all;
}

}  // namespace cachestorm
