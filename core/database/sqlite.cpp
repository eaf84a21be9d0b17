#include "core/database/sqlite.h"

#include <stdexcept>
#include <string>

#include <sqlite3.h>

namespace cachestorm {
namespace {

void check(int status) {
    if (status == SQLITE_NOMEM) throw std::bad_alloc();
    if (status != SQLITE_OK && status != SQLITE_DONE)
        throw std::runtime_error(std::string("SQLite failed: ") + sqlite3_errstr(status));
}

// Memory statistics put one lock around every allocation of every thread. They can be switched off only before SQLite
// is first used.
[[maybe_unused]] const int kConfigured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

}  // namespace

Sqlite::Statement::Statement(const Sqlite& database, const char* sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &statement, nullptr));
    statement_.reset(statement);
}

std::optional<std::int64_t> Sqlite::Statement::run(std::initializer_list<std::int64_t> arguments) {
    stop();
    int position = 0;
    for (const auto argument : arguments) sqlite3_bind_int64(statement_.get(), ++position, argument);
    return next();
}

std::optional<std::int64_t> Sqlite::Statement::next() {
    const int status = sqlite3_step(statement_.get());
    if (status == SQLITE_ROW) return sqlite3_column_int64(statement_.get(), 0);
    check(status);
    return std::nullopt;
}

void Sqlite::Statement::stop() {
    sqlite3_reset(statement_.get());
}

Sqlite::Sqlite(int threading) : connection_(nullptr, sqlite3_close) {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(":memory:", &connection, SQLITE_OPEN_READWRITE | threading, nullptr);
    connection_.reset(connection);
    check(status);
    run("PRAGMA journal_mode = OFF");
}

Sqlite::Sqlite() : Sqlite(SQLITE_OPEN_FULLMUTEX) {}

Sqlite::Sqlite(const Sqlite& original) : Sqlite(SQLITE_OPEN_NOMUTEX) {
    sqlite3_backup* copy = sqlite3_backup_init(connection_.get(), "main", original.connection_.get(), "main");
    if (copy == nullptr) throw std::bad_alloc();
    sqlite3_backup_step(copy, -1);
    check(sqlite3_backup_finish(copy));
    // Nobody else can see the copy, so one transaction lasts its whole life and spares each query its own.
    run("BEGIN");
}

void Sqlite::expose(const char* name, std::int64_t& variable) {
    const auto read = [](sqlite3_context* call, int, sqlite3_value**) {
        sqlite3_result_int64(call, *static_cast<std::int64_t*>(sqlite3_user_data(call)));
    };
    check(sqlite3_create_function(connection_.get(), name, 0, SQLITE_UTF8, &variable, read, nullptr, nullptr));
}

}  // namespace cachestorm
