#include "core/database/row_store.h"

#include <stdexcept>
#include <string>

#include <sqlite3.h>

#include "core/scenario/limits.h"

namespace cachestorm {

void RowStore::Closer::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void RowStore::Closer::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

RowStore::RowStore(std::int64_t rows) : initialRows_(rows) {
    // Memory statistics put one lock around every allocation of every thread.
    [[maybe_unused]] static const int kConfigured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(":memory:", &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(status);
    // Nobody else can see this database, so one transaction lasts the whole run and spares each query its own.
    check(sqlite3_exec(connection,
                       "PRAGMA journal_mode = OFF;"
                       "CREATE TABLE items (id INTEGER PRIMARY KEY, version INTEGER NOT NULL);"
                       "BEGIN",
                       nullptr, nullptr, nullptr));
    // SQLite numbers the rows itself, from 1. A join yields them several times as fast as recursion alone.
    static_assert(limits::kRows <= 300LL * 300 * 300);
    run(prepare("WITH RECURSIVE few(n) AS MATERIALIZED (SELECT 1 UNION ALL SELECT n + 1 FROM few WHERE n < 300) "
                "INSERT INTO items (version) SELECT 1 FROM few a, few b, few c LIMIT ?"),
        {rows});
    select_ = prepare("SELECT version FROM items WHERE id = ?");
    upsert_ = prepare("INSERT OR REPLACE INTO items VALUES (?, ?)");
    delete_ = prepare("DELETE FROM items WHERE id = ?");
}

Row RowStore::select(RowId id) {
    sqlite3_bind_int64(select_.get(), 1, id);
    const Row row = step(select_) ? Row{static_cast<Version>(sqlite3_column_int64(select_.get(), 0)), true} : Row{};
    sqlite3_reset(select_.get());
    return row;
}

Row RowStore::commit(RowId id, RowChange change) {
    const Row before = truth(id);
    if (before.exists == (change == RowChange::Create)) return before;
    History& history = changed_[id];
    history.row = {before.version + 1, change != RowChange::Delete};
    if (history.row.exists) {
        run(upsert_, {id, history.row.version});
    } else {
        run(delete_, {id});
        history.lastDeletion = history.row.version;
    }
    return history.row;
}

void RowStore::forEachId(const std::function<void(RowId)>& visit) {
    const auto scan = prepare("SELECT id FROM items");
    while (step(scan)) visit(sqlite3_column_int64(scan.get(), 0));
}

bool RowStore::deletedSince(RowId id, Version version) const {
    const auto found = changed_.find(id);
    return found != changed_.end() && found->second.lastDeletion > version;
}

RowStore::Statement RowStore::prepare(const char* sql) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
    return Statement(statement);
}

bool RowStore::step(const Statement& statement) {
    const int status = sqlite3_step(statement.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) check(status);
    return status == SQLITE_ROW;
}

void RowStore::run(const Statement& statement, std::initializer_list<std::int64_t> arguments) {
    int position = 0;
    for (const auto argument : arguments) sqlite3_bind_int64(statement.get(), ++position, argument);
    step(statement);
    sqlite3_reset(statement.get());
}

void RowStore::check(int status) const {
    if (status != SQLITE_OK)
        throw std::runtime_error(std::string("SQLite failed: ") + sqlite3_errmsg(connection_.get()));
}

}  // namespace cachestorm
