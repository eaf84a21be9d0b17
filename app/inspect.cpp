#include <iostream>

#include "app/commands.h"
#include "core/error.h"
#include "core/output/checkup_formats.h"
#include "ui/save_file.h"

namespace cachestorm::app {
namespace {

struct Options {
    std::string redis;
    std::string pattern = "*";
    bool json = false;
    std::string scenario;
};

ExitStatus inspect(const Options& options, const Addresses& addresses) {
    // It may be one that the user has filled in since.
    if (std::filesystem::exists(options.scenario)) {
        throw InputError({options.scenario}, Text::tr("The file exists."),
                         Text::tr("Remove it, or choose another name."));
    }
    const Checkup checkup = checkUp(addresses.parse(options.redis), options.pattern);
    if (options.json) {
        writeJson(std::cout, checkup);
    } else {
        writeText(std::cout, checkup);
    }
    if (!options.scenario.empty()) ui::saveFile(options.scenario, scenarioFrom(checkup));
    return ExitStatus::Done;
}

}  // namespace

void addInspectCommand(CLI::App& program, Action& action, const Addresses& addresses) {
    auto options = std::make_shared<Options>();
    auto* command = program.add_subcommand("inspect", "Check a Redis of yours for a coming avalanche; read-only");
    command->add_option("--redis", options->redis, kRedisHelp)->type_name("URL")->required();
    command->add_option("--match", options->pattern, "Only keys that match, as in product:*")->type_name("PATTERN");
    command->add_flag("--json", options->json, "Print the findings as JSON");
    command->add_option("--scenario", options->scenario, "Write a new scenario file with this expiry profile")
        ->type_name("OUT.toml");
    command->callback(
        [options, &action, &addresses] { action = [options, &addresses] { return inspect(*options, addresses); }; });
}

}  // namespace cachestorm::app
