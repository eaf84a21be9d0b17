#pragma once

#include <array>
#include <fstream>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/error.h"
#include "core/units.h"

namespace cachestorm {

enum class TraceFormat { Csv, Monitor, Twitter };
/// A trace does not say whether a SET followed a change to the row, or a miss.
enum class TraceSets { Writes, Fills };

struct TraceSource {
    std::string path;
    TraceFormat format = TraceFormat::Csv;
    TraceSets sets = TraceSets::Writes;

    bool operator==(const TraceSource&) const = default;
};

/// Streams the reads and writes of a trace, in order. Throws `InputError` with the number of a bad line.
class TraceReader {
public:
    /// 96 bits of a hash stand for a key of any length. Among the most keys allowed, the odds that any two share one
    /// are under 1 in 10^14.
    using Key = std::array<std::uint32_t, 3>;

    struct Record {
        /// Since the first record.
        Time time;
        Key key;
        bool write;
    };

    /// A stop ends it with `Cancelled`, within a few hundredths of a second.
    TraceReader(std::istream& input, TraceSource source, std::stop_token stop = {});

    /// Null at the end. It is valid until the next call.
    const Record* next();
    [[noreturn]] void refuse(Message problem, Message remedy = {}) const;

private:
    enum class Operation { Read, Set, Change, Other };

    bool readLine();
    void parseMonitor();
    void parseTwitter();
    void parseCsv();
    void readCsvHeader();
    void splitCsv();
    [[nodiscard]] Operation operationOf(std::string_view word) const;
    [[nodiscard]] Operation knownOperation(std::string_view word) const;
    void add(std::string_view time, std::string_view key, Operation operation, std::uint64_t database = 0);

    std::istream& input_;
    TraceSource source_;
    std::stop_token stop_;
    std::vector<char> buffer_;
    std::string_view line_;
    char lineEnd_ = '\n';
    std::size_t lineNumber_ = 0;
    std::vector<Record> records_;
    std::size_t taken_ = 0;
    std::optional<double> firstSeconds_;
    Time latest_{};

    char separator_ = 0;
    std::vector<std::string> cells_;
    std::size_t columns_ = 0;
    std::size_t timeColumn_ = 0;
    std::size_t keyColumn_ = 0;
    std::size_t operationColumn_ = 0;
};

}  // namespace cachestorm
