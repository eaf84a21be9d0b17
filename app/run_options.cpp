#include "app/run_options.h"

#include "core/runtime/parallel.h"
#include "core/scenario/reader.h"
#include "core/scenario/value_text.h"

namespace cachestorm::app {

std::int64_t wholeNumber(std::string_view option, const std::string& text, Range<std::int64_t> range) {
    return std::get<std::int64_t>(parseValue(countParam(option, kNoDefault, range, {}), text, {}).value());
}

void ScenarioOptions::addTo(CLI::App& command) {
    command.add_option("FILE", file_, "A scenario file, or the name of a built-in one")->required();
    command.add_option("--seed", seed_, "Use this seed instead of the scenario's")->type_name("N");
    command.add_option("--threads", threads_, "Runs at once; the numbers are the same (default: all cores)")
        ->type_name("N");
    command
        .add_option("--set", overrides_,
                    "Change a key, as in traffic.rate=8000 or panel.2.mutex.lease=1s; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

Scenario ScenarioOptions::load() const {
    Scenario scenario = loadScenario(file_, overrides_);
    if (seed_) scenario.seed = wholeNumber("--seed", *seed_, {0, INT64_MAX});
    return scenario;
}

unsigned ScenarioOptions::threads() const {
    return threads_ ? static_cast<unsigned>(wholeNumber("--threads", *threads_, {1, 4096})) : allCores();
}

}  // namespace cachestorm::app
