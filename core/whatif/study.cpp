#include "core/whatif/study.h"

#include <mutex>

#include <fmt/ranges.h>

#include "core/runtime/parallel.h"
#include "core/scenario/config.h"
#include "core/scenario/names.h"
#include "core/scenario/reader.h"
#include "core/scenario/size_check.h"
#include "core/scenario/writer.h"

namespace cachestorm {

Study::Study(Scenario base, Options options)
    : base_(std::move(base)), text_(toToml(base_)), options_(std::move(options)) {
    if (base_.seed > INT64_MAX - options_.seeds)
        throw InputError({}, Text::tr("The seed is too large to count on from."), Text::tr("Use a smaller one."));
}

Scenario Study::with(const std::vector<std::string>& changes) const {
    try {
        Scenario scenario = parseScenario(text_, {}, changes, base_.world.recorded);
        checkWork(scenario, scenario.duration, {});
        return scenario;
    } catch (const InputError& error) {
        throw error.at({fmt::format("{}", fmt::join(changes, ", "))});
    }
}

void Study::checkVariable(std::string_view key) const {
    const std::string path = folded(key);
    if (path == "seed")
        throw InputError({}, Text::tr("The seed is not a key to vary."), Text::tr("Ask for several seeds instead."));
    if (base_.world.recorded && isReplacedByTrace(path))
        throw InputError({}, {Text::tr("The trace takes the place of {0}."), path},
                         Text::tr("Vary the factor of a surge instead."));
}

std::vector<std::size_t> Study::panelsWithGoals() const {
    std::vector<std::size_t> panels;
    for (std::size_t panel = 0; panel < base_.panels.size(); ++panel) {
        if (std::ranges::any_of(base_.expectations,
                                [&](const Expectation& goal) { return goal.concerns(base_.panels[panel].name); }))
            panels.push_back(panel);
    }
    if (panels.empty())
        throw InputError({}, Text::tr("The scenario has no expectation to meet."),
                         Text::tr("Add an [[expect]], such as a success_rate of at least 99%."));
    return panels;
}

RunResult Study::run(Scenario scenario, std::size_t panel, std::size_t seed) const {
    scenario.panels = {scenario.panels.at(panel)};
    scenario.seed += static_cast<std::int64_t>(seed);
    return runScenario(scenario, {.stop = options_.stop});
}

void Study::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
    std::mutex mutex;
    std::size_t done = 0;
    if (options_.progress) options_.progress(0, count);
    forEachInParallel(count, options_.threads, [&](std::size_t index) {
        work(index);
        const std::scoped_lock lock(mutex);
        if (options_.progress) options_.progress(++done, count);
    });
}

}  // namespace cachestorm
