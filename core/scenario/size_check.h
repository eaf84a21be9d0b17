#pragma once

#include "core/error.h"
#include "core/scenario/scenario.h"

/// Limits on what several keys come to together. Each check throws `InputError` at `place`.
namespace cachestorm {

void checkRows(const Scenario& scenario, const Place& place);
/// The highest rate of arrivals, and the requests that could be waiting at it.
void checkRates(const Scenario& scenario, const Place& place);
/// For a run that goes from the start to `end` in one call.
void checkWork(const Scenario& scenario, Time end, const Place& place);

/// For a run that keeps every interval of every panel.
void checkSeries(const Scenario& scenario, const Place& place);

}  // namespace cachestorm
