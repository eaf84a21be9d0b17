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
    while (const auto* record = reader.next()) {
        const auto [entry, isNew] = rows_.try_emplace(record->key, static_cast<std::uint32_t>(reads.size()));
        if (isNew) reads.push_back(0);
        if (std::ssize(reads) > limits::kRows)
            reader.refuse(Text::tr("The trace has too many different keys."),
                          {Text::tr("The limit is {0}."), limits::kRows});
        ++(record->write ? writes_ : reads[entry->second]);
        ++records_;
        if (wholeSeconds) ++perSecond_[record->time / 1s];
        length_ = record->time;
    }
    if (reads.empty())
        throw InputError({source_.path}, Text::tr("The trace has no reads or writes."),
                         Text::tr("Check traffic.trace_format."));
    length_ = std::chrono::floor<std::chrono::seconds>(length_) + 1s;

    std::vector<std::uint32_t> byReads(reads.size());
    std::iota(byReads.begin(), byReads.end(), 0);
    std::ranges::stable_sort(byReads, std::greater(), [&](std::uint32_t index) { return reads[index]; });
    std::vector<std::uint32_t> rowAt(reads.size());
    for (const auto index : byReads) {
        shares_.push_back(reads[index] / std::max(1.0, records_ - writes_));
        rowAt[index] = static_cast<std::uint32_t>(shares_.size());
    }
    for (auto& entry : rows_) entry.second = rowAt[entry.second];
}

bool RecordedTraffic::standsFor(const TraceSource& source) const {
    return source == source_ && changedAt(source.path) == changedAt_;
}

std::optional<RowId> RecordedTraffic::rowOf(const TraceReader::Key& key) const {
    const auto found = rows_.find(key);
    return found == rows_.end() ? std::nullopt : std::optional<RowId>(found->second);
}

std::int64_t RecordedTraffic::recordsIn(Time second) const {
    const auto found = perSecond_.find(second / 1s);
    return found == perSecond_.end() ? 0 : found->second;
}

}  // namespace cachestorm
