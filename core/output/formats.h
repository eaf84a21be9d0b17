#pragma once

#include <ostream>

#include "core/analysis/run.h"

namespace cachestorm {

/// The panels side by side, then their diagnoses and alerts, then the expectations.
void writeTable(std::ostream& out, const Scenario& scenario, const RunResult& result);
/// Needs the series.
void writeJson(std::ostream& out, const Scenario& scenario, const RunResult& result);
/// One row for each panel and interval. Needs the series.
void writeCsv(std::ostream& out, const RunResult& result);

/// "Layered: success_rate from 10s to 30s is 0.93, expected at least 0.99"
[[nodiscard]] std::string describe(const Verdict& verdict);

}  // namespace cachestorm
