#include "core/whatif/sweep.h"

#include <numeric>

#include <boost/math/distributions/students_t.hpp>

#include "core/error.h"
#include "core/metrics/metric.h"
#include "core/scenario/limits.h"
#include "core/scenario/names.h"

namespace cachestorm {

Axis parseAxis(std::string_view text) {
    const auto equals = std::min(text.find('='), text.size());
    Axis axis{std::string(trimmed(text.substr(0, equals))), {{}}};
    int depth = 0;
    bool quoted = false;
    for (const char sign : text.substr(std::min(equals + 1, text.size()))) {
        quoted = quoted != (sign == '"');
        if (!quoted) depth += (sign == '{' || sign == '[' ? 1 : 0) - (sign == '}' || sign == ']' ? 1 : 0);
        if (sign == ',' && depth == 0 && !quoted) {
            axis.values.emplace_back();
        } else {
            axis.values.back() += sign;
        }
    }
    for (auto& value : axis.values) value = std::string(trimmed(value));
    std::erase(axis.values, "");
    if (axis.key.empty() || axis.values.empty())
        throw InputError({}, {Text::tr("Cannot vary {0}."), inQuotes(text)},
                         Text::tr("Write a key and its values, such as traffic.rate=2000,4000,8000."));
    return axis;
}

Sweep::Sweep(const Study& study, std::vector<Axis> varied, Shard shard) : axes(std::move(varied)) {
    const std::size_t perPoint = study.base().panels.size() * study.seeds();
    for (const auto& axis : axes) {
        study.checkVariable(axis.key);
        if (std::ranges::count(axes, folded(axis.key), [](const Axis& other) { return folded(other.key); }) > 1)
            throw InputError({}, {Text::tr("{0} is varied twice."), inQuotes(axis.key)}, Text::tr("Remove one."));
        points *= axis.values.size();
        if (points > limits::kSweepPoints || points * perPoint > limits::kSweepRows) {
            throw InputError({},
                             {Text::tr("A sweep can have at most {0} points, and {1} runs."), limits::kSweepPoints,
                              limits::kSweepRows},
                             Text::tr("Use fewer values or seeds."));
        }
    }
    for (std::size_t point = 0; point < points; ++point) {
        if (study.with(changesAt(point)).panels.size() != study.base().panels.size())
            throw InputError({}, Text::tr("A sweep cannot change the number of panels."));
    }
    rows.resize((points * perPoint + shard.count - 1 - shard.index) / shard.count);
    // From the end, where the long runs usually are, so that no core finishes one alone.
    study.forEach(rows.size(), [&](std::size_t turn) {
        const std::size_t place = rows.size() - 1 - turn;
        const std::size_t number = place * shard.count + shard.index;
        const std::size_t point = number / perPoint;
        const std::size_t panel = number % perPoint / study.seeds();
        const std::size_t seed = number % study.seeds();
        const RunResult result = study.run(study.with(changesAt(point)), panel, seed);
        Row& row = rows[place] = {
            point, panel,          result.panels[0].name, study.base().seed + static_cast<std::int64_t>(seed),
            {},    result.allMet()};
        for (const auto* metric : allMetrics())
            row.totals.push_back(metric->measure(result.panels[0].total).value_or(NAN));
    });
}

std::vector<std::string> Sweep::valuesAt(std::size_t point) const {
    std::vector<std::string> values(axes.size());
    for (auto axis = axes.size(); axis-- > 0; point /= axes[axis].values.size())
        values[axis] = axes[axis].values[point % axes[axis].values.size()];
    return values;
}

std::vector<std::string> Sweep::changesAt(std::size_t point) const {
    auto changes = valuesAt(point);
    for (std::size_t axis = 0; axis < axes.size(); ++axis) changes[axis].insert(0, axes[axis].key + '=');
    return changes;
}

std::optional<Sweep::Estimate> Sweep::estimate(std::size_t point, std::size_t panel, const Metric& metric) const {
    const auto column = static_cast<std::size_t>(std::ranges::find(allMetrics(), &metric) - allMetrics().begin());
    const auto placeOf = [](const Row& row) { return std::pair(row.point, row.panel); };
    std::vector<double> values;
    for (auto row = std::ranges::lower_bound(rows, std::pair(point, panel), {}, placeOf);
         row != rows.end() && placeOf(*row) == std::pair(point, panel); ++row) {
        if (!std::isnan(row->totals[column])) values.push_back(row->totals[column]);
    }
    if (values.empty()) return std::nullopt;
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    if (values.size() == 1) return Estimate{mean, 0};
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return Estimate{mean,
                    quantile(boost::math::students_t(count - 1), 0.975) * std::sqrt(squares / (count - 1) / count)};
}

}  // namespace cachestorm
