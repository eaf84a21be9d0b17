#include "core/output/cells.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace cachestorm {
namespace {

/// In terminal columns, where a Chinese character takes two: fmt knows, and shows it by how much it pads.
std::size_t widthOf(const std::string& text) {
    const std::size_t room = 2 * text.size();
    return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

}  // namespace

std::string csvCell(std::string text) {
    if (text.find_first_of("=+-@") == 0) text.insert(0, "'");
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::string htmlText(std::string text) {
    for (const auto& [sign, entity] : {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        boost::replace_all(text, sign, entity);
    return text;
}

void writeColumns(std::ostream& out, const std::vector<Cells>& lines) {
    std::vector<std::size_t> widths(lines.front().size());
    for (const auto& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(line[column]));
    }
    for (const auto& line : lines) {
        out << fmt::format("{:<{}}", line[0], widths[0]);
        for (std::size_t column = 1; column < line.size(); ++column)
            out << fmt::format("   {:>{}}", line[column], widths[column]);
        out << '\n';
    }
}

}  // namespace cachestorm
