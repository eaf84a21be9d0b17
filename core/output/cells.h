#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace cachestorm {

using Cells = std::vector<std::string>;

/// Quoted if it must be, and never a formula to a spreadsheet.
[[nodiscard]] std::string csvCell(std::string text);
[[nodiscard]] std::string htmlText(std::string text);
/// For a terminal: the first column to the left, the others to the right.
void writeColumns(std::ostream& out, const std::vector<Cells>& lines);

}  // namespace cachestorm
