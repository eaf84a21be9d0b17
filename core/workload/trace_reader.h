#pragma once

#include <fstream>
#include <optional>
#include <span>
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
    struct Key {
        std::uint32_t low;
        std::uint32_t middle;
        std::uint32_t high;

        bool operator==(const Key&) const = default;
    };

    struct Record {
        /// Since the first record.
        Time time;
        Key key;
        bool write;
        std::size_t line;
    };

    /// A stop ends it with `Cancelled`, within a few hundredths of a second.
    TraceReader(std::istream& input, TraceSource source, std::stop_token stop = {});

    /// A few hundred, valid until the next call. None at the end.
    std::span<const Record> nextRecords();

private:
    enum class Operation { Read, Set, Change, Other };

    [[noreturn]] void refuse(Message problem, Message remedy = {}) const;
    bool readLine();
    void parseMonitor();
    void parseTwitter();
    void parseCsv();
    void readCsvHeader();
    void splitCsv();
    void splitQuotedCsv();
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
    std::optional<double> firstSeconds_;
    Time latest_{};

    char separator_ = 0;
    /// Trimmed. They point into the line, or into `unquoted_` if it has quotes.
    std::vector<std::string_view> cells_;
    std::vector<std::string> unquoted_;
    std::size_t columns_ = 0;
    std::size_t timeColumn_ = 0;
    std::size_t keyColumn_ = 0;
    std::size_t operationColumn_ = 0;
};

}  // namespace cachestorm
