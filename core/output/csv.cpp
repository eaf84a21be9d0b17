#include <cmath>

#include <fmt/format.h>

#include "core/metrics/metric.h"
#include "core/output/cells.h"
#include "core/output/formats.h"

namespace cachestorm {

void writeCsv(std::ostream& out, const RunResult& result) {
    out << "panel,t";
    for (const auto* metric : allMetrics()) {
        if (!metric->totalOnly) out << ',' << metric->key;
    }
    out << '\n';

    std::string line;
    for (const auto& panel : result.panels) {
        const auto name = csvCell(panel.name);
        for (std::size_t row = 0; row < panel.times.size(); ++row) {
            line = fmt::format("{},{:.1f}", name, toSeconds(panel.times[row]));
            for (std::size_t index = 0; index < panel.series.size(); ++index) {
                if (allMetrics()[index]->totalOnly) continue;
                line += ',';
                const double value = panel.series[index][row];
                if (!std::isnan(value)) fmt::format_to(std::back_inserter(line), "{}", value);
            }
            out << line << '\n';
        }
    }
}

}  // namespace cachestorm
