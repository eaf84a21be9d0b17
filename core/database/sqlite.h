#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

namespace cachestorm {

/// An in-memory SQLite database. Every failure throws.
class Sqlite {
public:
    class Statement {
    public:
        Statement(const Sqlite& database, const char* sql);

        /// Starts it afresh, and gives the first column of its first row.
        std::optional<std::int64_t> run(std::initializer_list<std::int64_t> arguments = {});
        /// The same for the next row. After the last one, or a `stop`, it starts afresh.
        std::optional<std::int64_t> next();
        void stop();

    private:
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    };

    Sqlite();
    /// Copies it page by page. Several threads may copy one at once.
    Sqlite(const Sqlite& original);
    Sqlite& operator=(const Sqlite&) = delete;
    ~Sqlite() = default;

    void run(const char* sql, std::initializer_list<std::int64_t> arguments = {}) const {
        Statement(*this, sql).run(arguments);
    }

    /// Lets SQL read the variable, as the function `name()`.
    void expose(const char* name, std::int64_t& variable);

private:
    explicit Sqlite(int threading);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace cachestorm
