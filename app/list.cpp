#include <iostream>

#include "app/commands.h"
#include "core/scenario/built_in.h"
#include "core/scenario/reader.h"

namespace cachestorm::app {
namespace {

ExitStatus list() {
    std::size_t width = 0;
    for (const auto& builtIn : builtInScenarios()) width = std::max(width, builtIn.name.size());
    for (const auto& builtIn : builtInScenarios()) {
        const Scenario scenario = parseScenario(builtIn.text, std::string(builtIn.name));
        std::cout << fmt::format("{:<{}}  {}\n", builtIn.name, width, scenario.name);
    }
    return ExitStatus::Done;
}

}  // namespace

void addListCommand(CLI::App& program, Action& action) {
    program.add_subcommand("list", "List the built-in scenarios")->callback([&action] { action = list; });
}

}  // namespace cachestorm::app
