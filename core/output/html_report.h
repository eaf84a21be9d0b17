#pragma once

#include "core/analysis/run.h"
#include "core/error.h"

namespace cachestorm {

/// One page that needs nothing else: no script, no font, no link. Needs the series.
[[nodiscard]] std::string htmlReport(const Scenario& scenario, const RunResult& result,
                                     const Error::Translate& translate = &Message::english);

}  // namespace cachestorm
