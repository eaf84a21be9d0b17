#include "app/commands.h"
namespace cachestorm::app {
void addWindowCommand(CLI::App&, Action&) {}
void addScreenshotCommand(CLI::App&, Action&) {}
}  // namespace cachestorm::app
