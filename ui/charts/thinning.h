#pragma once

#include <QList>
#include <QPointF>

#include "ui/session/history.h"

namespace cachestorm::ui {

/// The stretch of time that the charts show.
struct Page {
    Time start{};
    Duration span = 60s;

    [[nodiscard]] Time end() const { return start + span; }
    bool operator==(const Page&) const = default;
};

/// Seconds against values.
using Polyline = QList<QPointF>;

/// One signal over a page, in at most about two points for each of `buckets`: its lowest and its highest, so that no
/// spike is lost. The line breaks where there was nothing to measure for a while.
[[nodiscard]] std::vector<Polyline> thin(const History& history, Signal signal, Page page, int buckets);

}  // namespace cachestorm::ui
