#pragma once

#include <functional>
#include <string>

#include <CLI/App.hpp>

#include "app/addresses.h"

namespace cachestorm::app {

enum class ExitStatus { Done = 0, ExpectationNotMet = 1, BadInput = 2, EnvironmentFailed = 3 };

/// What the command line has asked for. Parsing sets it, and `main` runs it.
using Action = std::function<ExitStatus()>;

inline constexpr auto kRedisHelp =
    "redis://user:password@host:port/db or unix:///path; REDISCLI_AUTH may hold the password";

void addRunCommand(CLI::App& program, Action& action, const Addresses& addresses);
void addInspectCommand(CLI::App& program, Action& action, const Addresses& addresses);
void addSweepCommand(CLI::App& program, Action& action);
void addListCommand(CLI::App& program, Action& action);
void addReferenceCommand(CLI::App& program, Action& action);
void addScreenshotCommand(CLI::App& program, Action& action);
/// What the program does without a subcommand.
void addWindowCommand(CLI::App& program, Action& action);

}  // namespace cachestorm::app
