#pragma once

#include <sstream>

#include <boost/algorithm/string/predicate.hpp>

#include "core/live/redis_address.h"
#include "core/scenario/reader.h"
#include "core/scenario/writer.h"
#include "core/teaching/lesson.h"
#include "core/workload/trace_reader.h"

namespace cachestorm::testing {

/// Whether the reader accepts the text. Anything but that or an `InputError` is a fault. It only parses.
inline bool accepts(std::string_view reader, const std::string& text) {
    // These would make it open other files.
    if ((reader == "scenario" && boost::icontains(text, "trace")) || (reader == "lesson" && text.contains('/')))
        return false;
    std::optional<Scenario> scenario;
    try {
        if (reader == "scenario") scenario = parseScenario(text, "/nowhere/a.toml");
        if (reader == "lesson")
            std::ignore = parseLesson(text, "/nowhere/a.toml",
                                      std::array<std::string_view, 4>{"load", "served", "latency", "hit_rate"});
        if (reader == "url") std::ignore = parseRedisUrl(text).isLoopback();
        if (reader == "trace") {
            std::istringstream input(text);
            const auto format = text.starts_with("OK")  ? TraceFormat::Monitor
                                : text.starts_with('0') ? TraceFormat::Twitter
                                                        : TraceFormat::Csv;
            for (TraceReader trace(input, {"trace", format}); !trace.nextRecords().empty();) continue;
        }
    } catch (const InputError&) {
        return false;
    }
    if (scenario && parseScenario(toToml(*scenario), "saved.toml") != *scenario)
        throw std::logic_error("Saving changes it");
    return true;
}

}  // namespace cachestorm::testing
