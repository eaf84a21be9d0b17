#include <iostream>

#include <CLI/CLI.hpp>

#include "app/commands.h"
#include "core/error.h"

namespace {

using cachestorm::app::ExitStatus;

ExitStatus report(std::string_view message, ExitStatus status) {
    std::cerr << "cachestorm: " << message << '\n';
    return status;
}

ExitStatus dispatch(int argc, char** argv) {
    using namespace cachestorm::app;
    CLI::App program(
        "Simulates cache penetration, breakdown and avalanche, with defenses side by side.\n"
        "Without a subcommand, opens the window.",
        "cachestorm");
    program.set_version_flag("--version", "cachestorm " CACHESTORM_VERSION);
    program.footer("Exit status: 0 done, 1 an [[expect]] was not met, 2 bad input, 3 the environment failed.");
    program.require_subcommand(0, 1);
    Action action;
    addWindowCommand(program, action);
    const Addresses addresses(argc, argv);
    addRunCommand(program, action, addresses);
    addSweepCommand(program, action);
    addInspectCommand(program, action, addresses);
    addListCommand(program, action);
    addScreenshotCommand(program, action);
    addReferenceCommand(program, action);
    try {
        program.parse(addresses.arguments());
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }
    return action();
}

ExitStatus guarded(int argc, char** argv) {
    try {
        const ExitStatus status = dispatch(argc, argv);
        return std::cout.flush() ? status
                                 : report("Cannot write the output. Is the disk full?", ExitStatus::EnvironmentFailed);
    } catch (const cachestorm::InputError& error) {
        return report(error.what(), ExitStatus::BadInput);
    } catch (const std::bad_alloc&) {
        return report("Out of memory. Use fewer rows, panels or threads.", ExitStatus::EnvironmentFailed);
    } catch (const std::exception& error) {
        return report(error.what(), ExitStatus::EnvironmentFailed);
    }
}

}  // namespace

int main(int argc, char** argv) {
    return static_cast<int>(guarded(argc, argv));
}
