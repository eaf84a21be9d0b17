#include "ui/session/report.h"

namespace cachestorm::ui {
namespace {

Frame condensed(Frame frame) {
    frame.latencies = frame.latencies.condensed();
    return frame;
}

}  // namespace

void Reporter::add(const Frame& frame, Report& report) {
    total_ += frame;
    monitor_.add(frame);
    if (report.intervals.empty()) report.firstInterval = frame.start / kInterval;
    report.reached = frame.end();
    report.intervals.push_back({makeReading(frame, monitor_.lastSecond()),
                                {condensed(total_), condensed(monitor_.lastSecond()), monitor_.diagnosis()},
                                monitor_.changedAlerts()});
}

}  // namespace cachestorm::ui
