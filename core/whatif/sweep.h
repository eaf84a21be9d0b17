#pragma once

#include "core/whatif/study.h"

namespace cachestorm {

struct Axis {
    std::string key;
    std::vector<std::string> values;
};

/// Reads `key=value,value`. Commas inside braces, brackets or quotes belong to a value. Throws `InputError`.
[[nodiscard]] Axis parseAxis(std::string_view text);

/// One of `count` parts, from 0.
struct Shard {
    std::size_t index = 0;
    std::size_t count = 1;
};

/// Every combination of some keys' values. Its points are numbered with the last axis changing fastest.
struct Sweep {
    struct Row {
        std::size_t point;
        std::size_t panel;
        std::string panelName;
        std::int64_t seed;
        /// For each of `allMetrics()`; NaN where there was nothing to measure.
        std::vector<double> totals;
        bool met;
    };

    /// A mean over the seeds, and half the width of its 95% confidence interval.
    struct Estimate {
        double mean;
        double margin;
    };

    /// Runs it. Bad input at any point is refused before the first run.
    Sweep(const Study& study, std::vector<Axis> varied, Shard shard = {});

    [[nodiscard]] std::vector<std::string> valuesAt(std::size_t point) const;
    [[nodiscard]] std::vector<std::string> changesAt(std::size_t point) const;
    /// Nothing if no seed had anything to measure.
    [[nodiscard]] std::optional<Estimate> estimate(std::size_t point, std::size_t panel, const Metric& metric) const;

    std::vector<Axis> axes;
    std::size_t points = 1;
    /// By point, then panel, then seed.
    std::vector<Row> rows;
};

}  // namespace cachestorm
