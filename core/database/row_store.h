#pragma once

#include <functional>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/database/sqlite.h"
#include "core/units.h"

namespace cachestorm {

struct Row {
    Version version = 0;
    bool exists = false;
};

enum class RowChange : std::uint8_t { Update, Create, Delete };

/// One panel's rows, in an in-memory SQLite database.
class RowStore {
public:
    explicit RowStore(std::int64_t rows);

    /// Runs the SELECT.
    Row select(RowId id);
    /// Runs the statement and gives the row as it then is. Updating or deleting a missing row changes nothing, nor
    /// does creating one that exists.
    Row commit(RowId id, RowChange change);
    void forEachId(const std::function<void(RowId)>& visit);

    /// What `select` would give, without a query: for judging answers, which must not add load.
    [[nodiscard]] Row truth(RowId id) const {
        if (!changed_.empty()) {
            if (const auto found = changed_.find(id); found != changed_.end()) return found->second.row;
        }
        return id >= 1 && id <= initialRows_ ? Row{1, true} : Row{};
    }
    [[nodiscard]] bool deletedSince(RowId id, Version version) const;

private:
    struct History {
        Row row;
        Version lastDeletion = 0;
    };

    std::int64_t initialRows_;
    Sqlite database_;
    RowId wanted_ = 0;
    Sqlite::Statement select_;
    Sqlite::Statement upsert_;
    Sqlite::Statement delete_;
    boost::unordered_flat_map<RowId, History> changed_;
};

}  // namespace cachestorm
