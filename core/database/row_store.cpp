#include "core/database/row_store.h"

#include "core/runtime/memo.h"
#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

/// Copying these is many times as fast as inserting them.
struct StartingRows : Sqlite {
    explicit StartingRows(std::int64_t rows) {
        run("CREATE TABLE items (id INTEGER PRIMARY KEY, version INTEGER NOT NULL)");
        run("CREATE TABLE ticks AS "
            "WITH RECURSIVE few(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM few WHERE n < 300) SELECT n FROM few");
        // SQLite numbers the rows itself, from 1. A join yields them several times as fast as recursion.
        static_assert(limits::kRows <= 300LL * 300 * 300);
        run("INSERT INTO items (version) SELECT 1 FROM ticks a, ticks b, ticks c LIMIT ?", {rows});
    }
};

/// Starting a statement costs as much as a lookup, so this one stays open. Each of its steps looks up the row that is
/// wanted at that moment, and gives version 0 if there is none.
Sqlite::Statement standingSelect(Sqlite& database, RowId& wanted) {
    database.expose("wanted", wanted);
    return {database, "SELECT version FROM ticks LEFT JOIN items ON id = wanted()"};
}

}  // namespace

RowStore::RowStore(std::int64_t rows)
    : initialRows_(rows),
      database_(*memoized<StartingRows>(rows)),
      select_(standingSelect(database_, wanted_)),
      upsert_(database_, "INSERT OR REPLACE INTO items VALUES (?, ?)"),
      delete_(database_, "DELETE FROM items WHERE id = ?") {}

Row RowStore::select(RowId id) {
    wanted_ = id;
    std::optional<std::int64_t> version;
    while (!version) version = select_.next();
    return {static_cast<Version>(*version), *version > 0};
}

Row RowStore::commit(RowId id, RowChange change) {
    const Row before = truth(id);
    if (before.exists == (change == RowChange::Create)) return before;
    // SQLite does not promise that an open statement sees a change.
    select_.stop();
    History& history = changed_[id];
    history.row = {before.version + 1, change != RowChange::Delete};
    if (history.row.exists) {
        upsert_.run({id, history.row.version});
    } else {
        delete_.run({id});
        history.lastDeletion = history.row.version;
    }
    return history.row;
}

void RowStore::forEachId(const std::function<void(RowId)>& visit) {
    Sqlite::Statement scan(database_, "SELECT id FROM items");
    for (auto id = scan.run(); id; id = scan.next()) visit(*id);
}

bool RowStore::deletedSince(RowId id, Version version) const {
    const auto found = changed_.find(id);
    return found != changed_.end() && found->second.lastDeletion > version;
}

}  // namespace cachestorm
