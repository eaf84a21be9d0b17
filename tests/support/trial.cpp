#include "tests/support/trial.h"

#include "core/scenario/reader.h"
#include "tests/support/runs.h"

namespace cachestorm::testing {

Trial::Trial(std::string_view world, std::string_view panel)
    : Trial(parseScenario(fmt::format("{}\n[[panel]]\n{}", world, panel), "test.toml")) {}

Trial::Trial(const Scenario& scenario) : simulation_(scenario, scenario.panels.front()) {
    simulation_.finishAt(scenario.duration, [this](Frame frame) { frames_.push_back(std::move(frame)); });
}

double Trial::during(Time from, Time to, std::string_view metric) const {
    return measure(sumOf(frames_, from, to), metric);
}

}  // namespace cachestorm::testing
