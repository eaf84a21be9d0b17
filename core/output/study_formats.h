#pragma once

#include <ostream>

#include "core/whatif/breaking_point.h"
#include "core/whatif/suggestions.h"
#include "core/whatif/sweep.h"

namespace cachestorm {

enum class Format { Text, Csv, Json };

void write(std::ostream& out, const Sweep& sweep, Format format);
void write(std::ostream& out, const std::vector<BreakingPoint>& points, Format format);
void write(std::ostream& out, const std::vector<Suggestions>& suggestions, Format format);

}  // namespace cachestorm
