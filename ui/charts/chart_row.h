#pragma once

#include <QString>

#include "core/text.h"
#include "ui/session/reading.h"

namespace cachestorm::ui {

enum class Scale { Count, Share, Latency };

/// `Own` is the panel's colour.
enum class Ink { Own, Muted, Warning, Danger };

/// One line or band of a chart.
struct Trace {
    enum class Shape { Line, ThinLine, Band, Hatched, BackHatched, Dotted, Solid };

    Signal signal;
    Shape shape;
    Ink ink = Ink::Own;
    /// For the legend.
    Text label = {};
    /// Where a band begins, if not at zero.
    std::optional<Signal> base = {};

    [[nodiscard]] bool isLine() const { return shape <= Shape::ThinLine; }
};

/// The figures in a chart's corner.
struct Headline {
    QString figure;
    bool alarming = false;
    /// A second, smaller figure before it.
    QString aside = {};
};

/// A kind of chart, shown once for each panel on one scale.
struct ChartRow {
    std::string_view key;
    Text title;
    Text help;
    Scale scale;
    /// What the overlay draws for each panel.
    Signal lead;
    /// In the order of painting.
    std::vector<Trace> traces;
    Headline (*headline)(const Signals&);
    bool showsCapacity = false;
};

const std::vector<const ChartRow*>& allChartRows();
/// The keys of those shown at first.
QStringList defaultChartRows();

}  // namespace cachestorm::ui
