#include "core/workload/recorded_traffic.h"

#include <deque>
#include <numeric>

#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

std::filesystem::file_time_type changedAt(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

}  // namespace

std::ifstream openTrace(const std::string& path) {
    // It is read once for each panel, which a pipe cannot be.
    std::ifstream file;
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) file.open(path, std::ios::binary);
    if (!file.is_open())
        throw InputError({path}, Text::tr("The trace is not a file that can be read."),
                         Text::tr("Check its name and its permissions."));
    return file;
}

RecordedTraffic::RecordedTraffic(TraceSource source, const std::stop_token& stop)
    : source_(std::move(source)), changedAt_(changedAt(source_.path)) {
    std::ifstream file = openTrace(source_.path);
    TraceReader reader(file, source_, stop);
    const bool wholeSeconds = source_.format == TraceFormat::Twitter;
    // A vector would need three times the room while it grows.
    std::deque<double> reads;
    for (auto records = reader.nextRecords(); !records.empty(); records = reader.nextRecords()) {
        const std::vector<RowId> known = rowsOf(records);
        for (std::size_t index = 0; index < records.size(); ++index) {
            const auto& record = records[index];
            RowId row = known[index];
            if (row == 0) {
                const auto [entry, isNew] = rows_.try_emplace(record.key, rows_.size() + 1);
                // Reading a new entry back would wait for memory.
                row = isNew ? std::ssize(reads) + 1 : entry->second;
            }
            if (row > limits::kRows)
                throw InputError({source_.path, record.line}, Text::tr("The trace has too many different keys."),
                                 {Text::tr("The limit is {0}."), limits::kRows});
            if (row > std::ssize(reads)) reads.push_back(0);
            ++(record.write ? writes_ : reads[row - 1]);
            ++records_;
            if (wholeSeconds) ++perSecond_[record.time / 1s];
        }
        length_ = records.back().time;
    }
    if (reads.empty())
        throw InputError({source_.path}, Text::tr("The trace has no reads or writes."),
                         Text::tr("Check traffic.trace_format."));
    length_ = std::chrono::floor<std::chrono::seconds>(length_) + 1s;

    std::vector<std::uint32_t> byReads(reads.size());
    std::ranges::iota(byReads, 0);
    std::ranges::stable_sort(byReads, std::greater(), [&](std::uint32_t index) { return reads[index]; });
    std::vector<std::uint32_t> rowAt(reads.size());
    for (const auto index : byReads) {
        shares_.push_back(reads[index] / std::max(1.0, records_ - writes_));
        rowAt[index] = static_cast<std::uint32_t>(shares_.size());
    }
    for (auto& entry : rows_) entry.second = rowAt[entry.second - 1];
}

bool RecordedTraffic::standsFor(const TraceSource& source) const {
    return source == source_ && changedAt(source.path) == changedAt_;
}

std::vector<RowId> RecordedTraffic::rowsOf(std::span<const TraceReader::Record> records) const {
    std::vector<RowId> rows(records.size());
    std::ranges::transform(records, rows.begin(), [this](const TraceReader::Record& record) {
        const auto found = rows_.find(record.key);
        return found == rows_.end() ? 0 : found->second;
    });
    return rows;
}

std::int64_t RecordedTraffic::recordsIn(Time second) const {
    const auto found = perSecond_.find(second / 1s);
    return found == perSecond_.end() ? 0 : found->second;
}

}  // namespace cachestorm
