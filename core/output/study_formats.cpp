#include "core/output/study_formats.h"

#include <utility>

#include <fmt/ranges.h>

#include "core/output/cells.h"
#include "core/output/json_values.h"
#include "core/scenario/names.h"
#include "core/scenario/value_text.h"
#include "core/service/defense_kind.h"

namespace cachestorm {
namespace {

void writeCsvRow(std::ostream& out, Cells cells) {
    std::ranges::transform(cells, cells.begin(), csvCell);
    out << fmt::format("{}\n", fmt::join(cells, ","));
}

void writeJsonList(std::ostream& out, const char* name, const Json& list) {
    out << dump({{"format", 1}, {name, list}}) << '\n';
}

Cells headerOf(const Sweep& sweep) {
    Cells header;
    for (const auto& axis : sweep.axes) header.push_back(axis.key);
    header.emplace_back("panel");
    return header;
}

void writeSweepCsv(std::ostream& out, const Sweep& sweep) {
    Cells header = headerOf(sweep);
    header.emplace_back("seed");
    for (const auto* metric : allMetrics()) header.emplace_back(metric->key);
    writeCsvRow(out, header);
    for (const auto& row : sweep.rows) {
        Cells cells = sweep.valuesAt(row.point);
        cells.insert(cells.end(), {row.panelName, std::to_string(row.seed)});
        for (const double value : row.totals) cells.push_back(std::isnan(value) ? "" : fmt::format("{}", value));
        writeCsvRow(out, cells);
    }
}

void writeSweepJson(std::ostream& out, const Sweep& sweep) {
    out << R"({"format":1,"rows":[)";
    for (const auto& row : sweep.rows) {
        Json json{{"point", Json::object()}, {"panel", row.panelName}, {"seed", row.seed}, {"met", row.met}};
        const auto values = sweep.valuesAt(row.point);
        for (std::size_t axis = 0; axis < values.size(); ++axis) json["point"][sweep.axes[axis].key] = values[axis];
        for (std::size_t index = 0; index < row.totals.size(); ++index)
            json["totals"][std::string(allMetrics()[index]->key)] = figure(*allMetrics()[index], row.totals[index]);
        out << (&row == sweep.rows.data() ? "" : ",") << dump(json);
    }
    out << "]}\n";
}

void writeSweepTable(std::ostream& out, const Sweep& sweep) {
    const Cells keys{"success_rate", "answered_rate", "hit_rate", "db_busy", "latency_p99_ms"};
    std::vector<Cells> lines{headerOf(sweep)};
    lines[0].append_range(keys);
    for (auto first = sweep.rows.begin(); first != sweep.rows.end();) {
        Cells& line = lines.emplace_back(sweep.valuesAt(first->point));
        line.push_back(first->panelName);
        for (const auto& key : keys) {
            const Metric& metric = *findByKey(allMetrics(), key);
            const auto estimate = sweep.estimate(first->point, first->panel, metric);
            line.push_back(formatMetric(metric.unit, estimate ? std::optional(estimate->mean) : std::nullopt));
        }
        first = std::find_if(first, sweep.rows.end(), [&](const Sweep::Row& row) {
            return row.point != first->point || row.panel != first->panel;
        });
    }
    writeColumns(out, lines);
}

}  // namespace

void write(std::ostream& out, const Sweep& sweep, Format format) {
    switch (format) {
        case Format::Text: return writeSweepTable(out, sweep);
        case Format::Csv: return writeSweepCsv(out, sweep);
        case Format::Json: return writeSweepJson(out, sweep);
    }
}

void write(std::ostream& out, const std::vector<BreakingPoint>& points, Format format) {
    constexpr std::array kSides{"below", "above", "everywhere", "nowhere"};
    if (format == Format::Csv) writeCsvRow(out, {"panel", "key", "holds", "limit", "lowest", "highest"});
    Json list = Json::array();
    for (const auto& point : points) {
        const char* side = kSides.at(std::to_underlying(point.holds));
        const bool found = point.holds <= BreakingPoint::Holds::Above;
        const auto number = [&](const Value& value) {
            return KeyPath{{}, point.key.parameter, value}.number().value_or(NAN);
        };
        if (format == Format::Text) out << point.panel << ": " << point.sentence().english() << '\n';
        if (format == Format::Csv)
            writeCsvRow(out, {point.panel, point.key.path, side, found ? formatValue(point.limit) : "",
                              formatValue(point.lowest), formatValue(point.highest)});
        list.push_back({{"panel", point.panel},
                        {"key", point.key.path},
                        {"holds", side},
                        {"limit", found ? Json(number(point.limit)) : Json()},
                        {"lowest", number(point.lowest)},
                        {"highest", number(point.highest)}});
    }
    if (format == Format::Json) writeJsonList(out, "limits", list);
}

void write(std::ostream& out, const std::vector<Suggestions>& suggestions, Format format) {
    if (format == Format::Csv) writeCsvRow(out, {"panel", "defenses", "measured", "costs"});
    Json list = Json::array();
    for (const auto& panel : suggestions) {
        if (format == Format::Text) out << panel.panel << '\n';
        if (format == Format::Text && panel.sets.empty())
            out << fmt::format("  No set of up to {} defenses meets its expectations.\n", Suggestions::kLargestSet);
        Json sets = Json::array();
        for (const auto& set : panel.sets) {
            const auto keys = keysOf(set.defenses);
            const std::string names = keys.empty() ? "no defense" : fmt::format("{}", fmt::join(keys, " + "));
            const std::string measured = set.measuredCost().english();
            Cells costs;
            for (const auto* kind : set.defenses) costs.push_back(fmt::format("{}: {}", kind->key, kind->cost.english));
            if (format == Format::Text)
                out << fmt::format("  {}\n    {}\n", names, measured)
                    << (costs.empty() ? "" : fmt::format("    {}\n", fmt::join(costs, "\n    ")));
            if (format == Format::Csv)
                writeCsvRow(out, {panel.panel, names, measured, fmt::format("{}", fmt::join(costs, " "))});
            sets.push_back({{"defenses", keys}, {"costs", costs}, {"totals", totalsOf(set.total)}});
        }
        list.push_back({{"panel", panel.panel}, {"sets", sets}});
    }
    if (format == Format::Json) writeJsonList(out, "suggestions", list);
}

}  // namespace cachestorm
