#pragma once

#include <filesystem>
#include <stop_token>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/workload/trace_reader.h"

namespace cachestorm {

/// What one pass over a trace has found. Its keys are rows, numbered by how often they are read.
class RecordedTraffic {
public:
    /// Throws `InputError`, or `Cancelled` if the trace is long enough to wait for.
    RecordedTraffic(TraceSource source, const std::stop_token& stop);

    [[nodiscard]] const TraceSource& source() const { return source_; }
    /// It is still what that source would give.
    [[nodiscard]] bool standsFor(const TraceSource& source) const;
    /// Each record's row, or 0 for a key that the file did not have then. Lookups made together wait for memory
    /// together.
    [[nodiscard]] std::vector<RowId> rowsOf(std::span<const TraceReader::Record> records) const;
    /// Each row's share of the reads, row 1 first.
    [[nodiscard]] const std::vector<double>& shares() const { return shares_; }
    [[nodiscard]] Duration length() const { return length_; }
    [[nodiscard]] double rate() const { return records_ / toSeconds(length_); }
    [[nodiscard]] double writeShare() const { return writes_ / records_; }
    /// For a format that has only whole seconds: how many records share this one. Otherwise 0.
    [[nodiscard]] std::int64_t recordsIn(Time second) const;

private:
    /// A key is a hash already.
    struct KeyHash {
        std::size_t operator()(const TraceReader::Key& key) const { return key.low; }
    };

    TraceSource source_;
    std::filesystem::file_time_type changedAt_;
    boost::unordered_flat_map<TraceReader::Key, std::uint32_t, KeyHash> rows_;
    std::vector<double> shares_;
    boost::unordered_flat_map<std::int64_t, std::int64_t> perSecond_;
    Duration length_{};
    double records_ = 0;
    double writes_ = 0;
};

/// Throws `InputError`.
[[nodiscard]] std::ifstream openTrace(const std::string& path);

}  // namespace cachestorm
