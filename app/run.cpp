#include "core/analysis/run.h"

#include <iostream>

#include "app/commands.h"
#include "core/live/interruption.h"
#include "core/live/live_run.h"
#include "core/output/formats.h"
#include "core/runtime/parallel.h"
#include "core/scenario/limits.h"
#include "core/scenario/reader.h"
#include "core/scenario/size_check.h"
#include "core/scenario/value_text.h"

namespace cachestorm::app {
namespace {

struct Options {
    std::string file;
    bool json = false;
    bool csv = false;
    std::optional<std::string> seed;
    std::string threads = std::to_string(allCores());
    std::vector<std::string> overrides;
    bool live = false;
    std::optional<std::string> redis;
    bool allowRemote = false;
};

std::int64_t wholeNumber(std::string_view option, const std::string& text, Range<std::int64_t> range) {
    return std::get<std::int64_t>(parseValue(countParam(option, kNoDefault, range, {}), text, {}).value());
}

RunResult runOnRedis(const Scenario& scenario, const Options& options, const Addresses& addresses, RunOptions how) {
    const LiveTarget target{options.redis ? std::optional(addresses.parse(*options.redis)) : std::nullopt,
                            options.allowRemote};
    checkLive(scenario, target, {options.file});
    const Interruption interruption;
    how.stop = interruption.token();
    RunResult result = runLive(scenario, target, how);
    if (result.lag() > limits::kNoticeableLag)
        std::cerr << "cachestorm: " << lagWarning(result.lag()).english() << '\n';
    return result;
}

ExitStatus run(const Options& options, const Addresses& addresses) {
    const RunOptions how{static_cast<unsigned>(wholeNumber("--threads", options.threads, {1, 4096})),
                         options.json || options.csv};
    Scenario scenario = loadScenario(options.file, options.overrides);
    if (options.seed) scenario.seed = wholeNumber("--seed", *options.seed, {0, INT64_MAX});
    checkWork(scenario, scenario.duration, {options.file});
    const auto rows = scenario.duration / kInterval * static_cast<std::int64_t>(scenario.panels.size());
    if (how.keepSeries && rows > limits::kSeriesRows) {
        throw InputError({options.file},
                         {Text::tr("The series would have {0} rows, and the limit is {1}."), rows, limits::kSeriesRows},
                         Text::tr("Shorten the duration, or leave out --json and --csv."));
    }

    const RunResult result =
        options.live || options.redis ? runOnRedis(scenario, options, addresses, how) : runScenario(scenario, how);
    if (options.json) {
        writeJson(std::cout, scenario, result);
    } else if (options.csv) {
        writeCsv(std::cout, result);
    } else {
        writeTable(std::cout, scenario, result);
    }
    for (const auto& verdict : result.verdicts) {
        if (!verdict.met()) std::cerr << "cachestorm: not met: " << describe(verdict) << '\n';
    }
    return result.allMet() ? ExitStatus::Done : ExitStatus::ExpectationNotMet;
}

}  // namespace

void addRunCommand(CLI::App& program, Action& action, const Addresses& addresses) {
    auto options = std::make_shared<Options>();
    auto* command = program.add_subcommand("run", "Run a scenario to its end and compare its panels");
    command->add_option("FILE", options->file, "A scenario file, or the name of a built-in one")->required();
    auto* json = command->add_flag("--json", options->json, "Print totals, series and expectations as JSON");
    command->add_flag("--csv", options->csv, "Print a row for each panel and 100 ms interval")->excludes(json);
    command->add_option("--seed", options->seed, "Use this seed instead of the scenario's")->type_name("N");
    command
        ->add_option("--threads", options->threads,
                     "Panels to run at once; the numbers are the same (default: all cores)")
        ->type_name("N");
    command
        ->add_option("--set", options->overrides,
                     "Change a key, as in traffic.rate=8000 or panel.2.mutex.lease=1s; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command->add_flag("--live", options->live, "Run in real time, on a private redis-server for each panel");
    auto* redis = command->add_option("--redis", options->redis, std::string("Run live on this Redis: ") + kRedisHelp)
                      ->type_name("URL");
    command
        ->add_flag("--allow-remote", options->allowRemote, "Confirm that a Redis on another machine may get the load")
        ->needs(redis);
    command->callback(
        [options, &action, &addresses] { action = [options, &addresses] { return run(*options, addresses); }; });
}

}  // namespace cachestorm::app
