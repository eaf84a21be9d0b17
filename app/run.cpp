#include "core/analysis/run.h"

#include <iostream>

#include "app/commands.h"
#include "app/run_options.h"
#include "core/live/interruption.h"
#include "core/live/live_run.h"
#include "core/output/formats.h"
#include "core/output/html_report.h"
#include "core/scenario/limits.h"
#include "core/scenario/size_check.h"
#include "ui/save_file.h"

namespace cachestorm::app {
namespace {

struct Options {
    ScenarioOptions scenario;
    std::string report;
    bool json = false;
    bool csv = false;
    bool live = false;
    std::optional<std::string> redis;
    bool allowRemote = false;
};

RunResult runOnRedis(const Scenario& scenario, const Options& options, const Addresses& addresses, RunOptions how) {
    const LiveTarget target{options.redis ? std::optional(addresses.parse(*options.redis)) : std::nullopt,
                            options.allowRemote};
    checkLive(scenario, target, {options.scenario.file()});
    const Interruption interruption;
    how.stop = interruption.token();
    RunResult result = runLive(scenario, target, how);
    if (result.lag() > limits::kNoticeableLag)
        std::cerr << "cachestorm: " << lagWarning(result.lag()).english() << '\n';
    return result;
}

ExitStatus run(const Options& options, const Addresses& addresses) {
    const RunOptions how{options.scenario.threads(), options.json || options.csv || !options.report.empty()};
    const Scenario scenario = options.scenario.load();
    const Place place{options.scenario.file()};
    checkWork(scenario, scenario.duration, place);
    if (how.keepSeries) checkSeries(scenario, place);
    if (std::error_code ignored; std::filesystem::equivalent(options.report, place.source, ignored))
        throw InputError(place, Text::tr("The report would replace the scenario."), Text::tr("Choose another name."));

    const RunResult result =
        options.live || options.redis ? runOnRedis(scenario, options, addresses, how) : runScenario(scenario, how);
    if (options.json) {
        writeJson(std::cout, scenario, result);
    } else if (options.csv) {
        writeCsv(std::cout, result);
    } else {
        writeTable(std::cout, scenario, result);
    }
    if (!options.report.empty()) ui::saveFile(options.report, htmlReport(scenario, result));
    for (const auto& verdict : result.verdicts) {
        if (!verdict.met()) std::cerr << "cachestorm: not met: " << describe(verdict) << '\n';
    }
    return result.allMet() ? ExitStatus::Done : ExitStatus::ExpectationNotMet;
}

}  // namespace

void addRunCommand(CLI::App& program, Action& action, const Addresses& addresses) {
    auto options = std::make_shared<Options>();
    auto* command = program.add_subcommand("run", "Run a scenario to its end and compare its panels");
    options->scenario.addTo(*command);
    auto* json = command->add_flag("--json", options->json, "Print totals, series and expectations as JSON");
    command->add_flag("--csv", options->csv, "Print a row for each panel and 100 ms interval")->excludes(json);
    command->add_option("--report", options->report, "Also write a page with the charts and findings")
        ->type_name("OUT.html");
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
