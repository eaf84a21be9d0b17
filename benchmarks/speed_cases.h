#pragma once

#include <QFile>
#include <QTemporaryDir>

#include <fmt/format.h>

#include "core/runtime/random.h"

namespace cachestorm {

/// speed.toml with changes, as `--set` takes them.
struct SpeedCase {
    const char* name;
    std::vector<std::string> changes;
    /// Times the baseline.
    double target;
};

inline constexpr double kSlowest = 1.0 / 3;

inline const SpeedCase kPlain{"speed.toml", {}, 3};
inline const SpeedCase kTypicalStack{
    "the typical stack",
    {"panel.1.validation=true", "panel.1.bloom=true", "panel.1.null_cache=true", "panel.1.local_cache=true",
     "panel.1.mutex=true", "panel.1.ttl_jitter=true", "panel.1.bulkhead=true"},
    1.5};
inline const SpeedCase kCollapsed{"collapsed", {"cache.start=cold", "database.connections=5"}, kSlowest};

/// The trace is written into that folder.
inline std::vector<SpeedCase> speedCases(const QTemporaryDir& folder) {
    QFile trace(folder.filePath("trace.csv"));
    if (!trace.open(QIODevice::WriteOnly)) throw std::runtime_error("Cannot write the trace");
    trace.write("time,key,op\n");
    Random random(1, "trace");
    for (int line = 0; line < 5'000'000; ++line)
        trace.write(
            fmt::format("{:.6f},product:{},get\n", line / 5e4, random.below(1 + random.below(100'000))).c_str());
    return {
        kPlain,
        kTypicalStack,
        kCollapsed,
        {"a trace of 5 million lines", {"traffic.trace=" + trace.fileName().toStdString(), "duration=100s"}, kSlowest},
        {"ten times the keys and rate",
         {"data.keys=1000000", "traffic.rate=500000", "duration=40s", "database.connections=1000", "app.workers=2000"},
         kSlowest}};
}

}  // namespace cachestorm
