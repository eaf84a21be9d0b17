#pragma once

#include <filesystem>
#include <span>
#include <stop_token>

#include "core/error.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

/// Reads a scenario's text. `source` names it in messages; `overrides` are as `--set` takes them. A trace that is
/// `known` need not be read again. Throws `InputError` or `Cancelled`.
Scenario parseScenario(std::string_view text, const std::string& source, std::span<const std::string> overrides = {},
                       const std::shared_ptr<const RecordedTraffic>& known = {}, const std::stop_token& stop = {});

/// Reads just past the size limit, which is enough to refuse the file. Throws `InputError`.
[[nodiscard]] std::string readText(const std::string& path);

/// The text of the file or, if there is none, of the built-in scenario with that name. Throws `InputError`.
std::string scenarioText(const std::string& fileOrName);

inline Scenario loadScenario(const std::string& fileOrName, std::span<const std::string> overrides = {}) {
    return parseScenario(scenarioText(fileOrName), fileOrName, overrides);
}

const Param<std::int64_t>& seedParam();
/// A moment in a run, as in an event's `at`.
const Param<Duration>& momentParam();

}  // namespace cachestorm
