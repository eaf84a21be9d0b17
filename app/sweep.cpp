#include <iostream>
#include <ranges>

#include "app/commands.h"
#include "app/run_options.h"
#include "core/error.h"
#include "core/output/study_formats.h"
#include "core/scenario/limits.h"
#include "core/scenario/names.h"

namespace cachestorm::app {
namespace {

struct Options {
    ScenarioOptions scenario;
    std::vector<std::string> vary;
    std::optional<std::string> seeds;
    std::string shard = "1/1";
    std::optional<std::string> limitOf;
    bool suggest = false;
    bool csv = false;
    bool json = false;
};

Shard parseShard(const std::string& text) {
    const auto slash = text.find('/');
    if (slash == std::string::npos)
        throw InputError({}, {Text::tr("{0} cannot be {1}."), "--shard", inQuotes(text)},
                         Text::tr("Write K/N, such as 1/4."));
    const auto count = wholeNumber("--shard N", text.substr(slash + 1), {1, limits::kSweepRows});
    return {static_cast<std::size_t>(wholeNumber("--shard K", text.substr(0, slash), {1, count}) - 1),
            static_cast<std::size_t>(count)};
}

/// A line for each tenth, which suits a terminal and a log alike.
void showProgress(std::size_t done, std::size_t all) {
    if (done > 0 && done * 10 / all != (done - 1) * 10 / all)
        std::cerr << fmt::format("cachestorm: {} of {} done\n", done, all);
}

ExitStatus sweep(const Options& options) {
    const bool searches = options.limitOf || options.suggest;
    if (!searches && options.vary.empty() && !options.seeds)
        throw InputError({}, Text::tr("There is nothing to sweep."),
                         Text::tr("Give --vary, --seeds, --find-limit or --suggest."));
    const std::int64_t usualSeeds = searches ? 3 : 1;
    const Study study(options.scenario.load(),
                      {options.seeds ? wholeNumber("--seeds", *options.seeds, {1, limits::kSeeds}) : usualSeeds,
                       options.scenario.threads(),
                       {},
                       showProgress});
    const Format format = options.csv ? Format::Csv : options.json ? Format::Json : Format::Text;
    if (options.limitOf) {
        write(std::cout, findBreakingPoints(study, *options.limitOf), format);
    } else if (options.suggest) {
        write(std::cout, suggestDefenses(study), format);
    } else {
        const auto axes = options.vary | std::views::transform(parseAxis) | std::ranges::to<std::vector>();
        write(std::cout, Sweep(study, axes, parseShard(options.shard)), format);
    }
    return ExitStatus::Done;
}

}  // namespace

void addSweepCommand(CLI::App& program, Action& action) {
    auto options = std::make_shared<Options>();
    auto* command =
        program.add_subcommand("sweep", "Run a scenario over many values, find its limit, or suggest defenses");
    options->scenario.addTo(*command);
    auto* vary = command->add_option("--vary", options->vary, "As in traffic.rate=2000,4000,8000; may be repeated")
                     ->type_name("KEY=VALUES")
                     ->allow_extra_args(false);
    command->add_option("--seeds", options->seeds, "Seeds for each point (default: 1, and 3 for a search)")
        ->type_name("N");
    auto* shard =
        command->add_option("--shard", options->shard, "Run only part K of N, with K from 1")->type_name("K/N");
    auto* limit =
        command->add_option("--find-limit", options->limitOf, "Find where each panel stops meeting its expectations")
            ->type_name("KEY")
            ->excludes(vary, shard);
    command->add_flag("--suggest", options->suggest, "Find the smallest sets of defenses that meet them")
        ->excludes(vary, shard, limit);
    command->add_flag("--csv", options->csv, "Print CSV")
        ->excludes(command->add_flag("--json", options->json, "Print JSON"));
    command->callback([options, &action] { action = [options] { return sweep(*options); }; });
}

}  // namespace cachestorm::app
