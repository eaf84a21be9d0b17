#pragma once

#include <functional>
#include <memory>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/units.h"

struct sqlite3;
struct sqlite3_stmt;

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
    struct Closer {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };
    using Statement = std::unique_ptr<sqlite3_stmt, Closer>;

    struct History {
        Row row;
        Version lastDeletion = 0;
    };

    Statement prepare(const char* sql);
    /// True while there is a result row.
    bool step(const Statement& statement);
    void run(const Statement& statement, std::initializer_list<std::int64_t> arguments = {});
    void check(int status) const;

    std::int64_t initialRows_;
    std::unique_ptr<sqlite3, Closer> connection_;
    Statement select_;
    Statement upsert_;
    Statement delete_;
    boost::unordered_flat_map<RowId, History> changed_;
};

}  // namespace cachestorm
