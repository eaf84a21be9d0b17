#include "core/workload/trace_reader.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include <xxhash.h>

#include "core/runtime/parallel.h"
#include "core/scenario/limits.h"
#include "core/scenario/names.h"

namespace cachestorm {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::size_t kLinesBetweenStops = 1U << 16U;
constexpr std::size_t kBatch = 256;

/// Takes the next argument off a MONITOR line. Its escapes stay, as Redis always writes a key the same way.
std::optional<std::string_view> takeArgument(std::string_view& rest) {
    if (!rest.starts_with(" \"")) return std::nullopt;
    for (std::size_t index = 2; index < rest.size(); index += rest[index] == '\\' ? 2 : 1) {
        if (rest[index] != '"') continue;
        return std::exchange(rest, rest.substr(index + 1)).substr(2, index - 2);
    }
    return std::nullopt;
}

}  // namespace

TraceReader::TraceReader(std::istream& input, TraceSource source, std::stop_token stop)
    : input_(input), source_(std::move(source)), stop_(std::move(stop)), buffer_(limits::kTraceLineBytes + 1) {}

void TraceReader::refuse(Message problem, Message remedy) const {
    throw InputError({source_.path, lineNumber_}, std::move(problem), std::move(remedy));
}

bool TraceReader::readLine() {
    input_.getline(buffer_.data(), std::ssize(buffer_), lineEnd_);
    if (input_.bad()) refuse({Text::tr("Cannot read the file: {0}."), std::generic_category().message(errno)});
    if (input_.gcount() == 0) return false;
    if (++lineNumber_ % kLinesBetweenStops == 0) throwIfCancelled(stop_);
    line_ = {buffer_.data(), static_cast<std::size_t>(input_.gcount() - (input_.good() ? 1 : 0))};
    if (line_.find('\0') != kNone)
        refuse(Text::tr("This is not plain text."), Text::tr("Unpack the file, or save it as UTF-8."));
    if (lineNumber_ == 1 && lineEnd_ == '\n' && !input_.good() && trimmed(line_).find('\r') != kNone) {
        // Excel's "CSV (Macintosh)".
        lineEnd_ = '\r';
        lineNumber_ = 0;
        input_.clear();
        return input_.seekg(0) && readLine();
    }
    if (input_.fail()) {
        if (source_.format != TraceFormat::Monitor)
            refuse(Text::tr("This line is too long."), {Text::tr("The limit is {0} bytes."), limits::kTraceLineBytes});
        // The rest is a large value.
        input_.clear();
        input_.ignore(std::numeric_limits<std::streamsize>::max(), lineEnd_);
    }
    if (lineNumber_ == 1 && line_.starts_with("\xEF\xBB\xBF")) line_.remove_prefix(3);
    if (line_.ends_with('\r')) line_.remove_suffix(1);
    return true;
}

std::span<const TraceReader::Record> TraceReader::nextRecords() {
    records_.clear();
    while (records_.size() < kBatch && readLine()) {
        if (trimmed(line_).empty()) continue;
        switch (source_.format) {
            case TraceFormat::Csv: separator_ == 0 ? readCsvHeader() : parseCsv(); break;
            case TraceFormat::Monitor: parseMonitor(); break;
            case TraceFormat::Twitter: parseTwitter(); break;
        }
    }
    return records_;
}

TraceReader::Operation TraceReader::operationOf(std::string_view word) const {
    using enum Operation;
    static const std::map<std::string_view, Operation> kOperations = [] {
        std::map<std::string_view, Operation> all;
        for (const auto* read :
             {"get", "gets", "read", "mget", "getex", "getrange", "hget", "hmget", "hgetall", "hvals", "lrange",
              "lindex", "smembers", "sismember", "zrange", "zrevrange", "zrangebyscore", "zscore", "json.get"})
            all[read] = Read;
        for (const auto* set : {"set", "setex", "psetex", "setnx", "mset", "hset", "hmset", "add", "json.set"})
            all[set] = Set;
        for (const auto* change : {"write",   "update", "del",    "delete", "unlink", "replace", "cas",     "append",
                                   "prepend", "getset", "getdel", "incr",   "decr",   "incrby",  "decrby",  "hdel",
                                   "hincrby", "lpush",  "rpush",  "sadd",   "srem",   "zadd",    "zincrby", "zrem"})
            all[change] = Change;
        return all;
    }();
    if (word == "get" || word == "GET") return Read;
    const auto found = kOperations.find(folded(word));
    return found == kOperations.end() ? Other : found->second;
}

TraceReader::Operation TraceReader::knownOperation(std::string_view word) const {
    const Operation operation = operationOf(word);
    if (operation == Operation::Other)
        refuse({Text::tr("Unknown operation {0}."), inQuotes(word)},
               {Text::tr("The choices are {0}."), "get, set, delete, read, write"});
    return operation;
}

void TraceReader::add(std::string_view time, std::string_view key, Operation operation, std::uint64_t database) {
    double seconds = 0;
    const auto [end, error] = std::from_chars(time.begin(), time.end(), seconds);
    if (error != std::errc() || end != time.end() || !std::isfinite(seconds))
        refuse({Text::tr("{0} cannot be {1}."), "time", inQuotes(time)},
               Text::tr("Write a number of seconds, such as 12.5."));
    if (operation == Operation::Set && source_.sets == TraceSets::Fills) return;
    if (!firstSeconds_) firstSeconds_ = seconds;
    const double since = seconds - *firstSeconds_;
    if (since > toSeconds(limits::kDuration))
        refuse(Text::tr("The trace is longer than a year."), Text::tr("Write a number of seconds, such as 12.5."));
    // A server's clock may step back a little. More than that is a file out of order.
    const double leeway = source_.format == TraceFormat::Csv ? 1e-6 : 1;
    if (since < toSeconds(latest_) - leeway)
        refuse(Text::tr("The time goes backwards."), Text::tr("Sort the file by time."));
    latest_ =
        std::max<Time>(latest_, std::chrono::round<std::chrono::microseconds>(std::chrono::duration<double>(since)));
    const auto [low, high] = XXH3_128bits_withSeed(key.data(), key.size(), database);
    const Key hash{static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(low >> 32U),
                   static_cast<std::uint32_t>(high)};
    records_.push_back({latest_, hash, operation != Operation::Read, lineNumber_});
}

void TraceReader::parseMonitor() {
    const std::string_view line = trimmed(line_);
    if (line == "OK") return;
    const auto open = line.find(" [");
    const auto close = line.find("] \"");
    std::string_view rest = open < close && close != kNone ? line.substr(close + 1) : "";
    const auto command = takeArgument(rest);
    if (!command) refuse(Text::tr("This is not a line of MONITOR's output."), Text::tr("Check traffic.trace_format."));
    const Operation operation = operationOf(*command);
    if (operation == Operation::Other) return;
    std::uint64_t database = 0;
    std::from_chars(line.begin() + open + 2, line.end(), database);
    const std::string name = folded(*command);
    const bool manyKeys = name == "mget" || name == "mset" || name == "del" || name == "unlink";
    auto key = takeArgument(rest);
    if (!key) refuse(Text::tr("This line has no key."));
    for (; key; key = manyKeys ? takeArgument(rest) : std::nullopt) {
        add(line.substr(0, open), *key, operation, database);
        if (name == "mset") takeArgument(rest);
    }
}

void TraceReader::parseTwitter() {
    // A key may hold commas, so the five fields after it are counted from the right.
    const auto keyStart = line_.find(',') + 1;
    std::array<std::size_t, 5> commas{};
    std::size_t end = line_.size();
    for (auto& comma : commas) {
        end = comma = line_.rfind(',', end - 1);
        if (comma == kNone || comma < keyStart)
            refuse(Text::tr("A line of a Twitter trace has seven fields."), Text::tr("Check traffic.trace_format."));
    }
    add(trimmed(line_.substr(0, keyStart - 1)), trimmed(line_.substr(keyStart, end - keyStart)),
        knownOperation(line_.substr(commas[1] + 1, commas[0] - commas[1] - 1)));
}

void TraceReader::splitCsv() {
    cells_.clear();
    if (line_.find('"') != kNone) return splitQuotedCsv();
    for (std::size_t start = 0; start <= line_.size();) {
        const auto end = std::min(line_.find(separator_, start), line_.size());
        cells_.push_back(trimmed(line_.substr(start, end - start)));
        start = end + 1;
    }
}

void TraceReader::splitQuotedCsv() {
    const std::size_t firstLine = lineNumber_;
    unquoted_.assign(1, {});
    for (bool quoted = false;;) {
        for (std::size_t index = 0; index < line_.size(); ++index) {
            const std::size_t plain = index;
            while (index < line_.size() && line_[index] != '"' && line_[index] != separator_) ++index;
            unquoted_.back().append(line_, plain, index - plain);
            if (index == line_.size()) break;
            const char sign = line_[index];
            const bool quote = sign == '"' && (quoted || trimmed(unquoted_.back()).empty());
            if (quote && quoted && line_.substr(index + 1).starts_with('"')) {
                unquoted_.back() += line_[++index];
            } else if (quote) {
                quoted = !quoted;
            } else if (sign == separator_ && !quoted) {
                unquoted_.emplace_back();
            } else {
                unquoted_.back() += sign;
            }
        }
        if (!quoted) break;
        unquoted_.back() += '\n';
        if (lineNumber_ - firstLine < limits::kLinesInCell && readLine()) continue;
        lineNumber_ = firstLine;
        refuse(Text::tr("A quote is never closed."));
    }
    for (const auto& cell : unquoted_) cells_.push_back(trimmed(cell));
}

void TraceReader::readCsvHeader() {
    // Excel's hint. The header shows the separator too.
    if (folded(line_).starts_with("sep=")) return;
    const auto rarer = [this](char one, char other) {
        return std::ranges::count(line_, one) < std::ranges::count(line_, other);
    };
    separator_ = std::max({',', ';', '\t'}, rarer);
    splitCsv();
    columns_ = cells_.size();
    const auto columnOf = [this](std::string_view name) {
        if (std::ranges::count(cells_, name, folded) > 1)
            refuse({Text::tr("Two columns are named {0}."), name}, Text::tr("Rename one."));
        return static_cast<std::size_t>(std::ranges::find(cells_, name, folded) - cells_.begin());
    };
    timeColumn_ = columnOf("time");
    keyColumn_ = columnOf("key");
    operationColumn_ = columnOf("op");
    if (std::max(timeColumn_, keyColumn_) == columns_)
        refuse(Text::tr("The first line must name the columns time and key."),
               Text::tr("Add that line, or set traffic.trace_format."));
}

void TraceReader::parseCsv() {
    splitCsv();
    const auto blank = [](std::string_view cell) { return cell.empty(); };
    if (std::ranges::all_of(cells_, blank)) return;
    if (cells_.size() > columns_ &&
        !std::all_of(cells_.begin() + static_cast<std::ptrdiff_t>(columns_), cells_.end(), blank))
        refuse(Text::tr("This line has more fields than the header."),
               Text::tr("Put a key that holds the separator in quotes."));
    cells_.resize(columns_ + 1);
    if (blank(cells_[keyColumn_])) refuse(Text::tr("This line has no key."));
    std::string_view time = cells_[timeColumn_];
    std::string withPoint;
    // Where commas do not separate, they are decimal marks.
    if (separator_ != ',') {
        std::ranges::replace(withPoint = time, ',', '.');
        time = withPoint;
    }
    const std::string_view operation = cells_[operationColumn_];
    add(time, cells_[keyColumn_], blank(operation) ? Operation::Read : knownOperation(operation));
}

}  // namespace cachestorm
