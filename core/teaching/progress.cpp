#include "core/teaching/progress.h"

#include <charconv>

#include <sqlite3.h>

namespace cachestorm {
namespace {

constexpr auto kIgnore = [](char** /*row*/) {};

std::string cell(const char* text) {
    return text == nullptr ? "" : text;
}

/// Zero for anything else, as for an item that was never tried.
int numberIn(const std::string& text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

}  // namespace

template <class Visit>
bool Progress::run(const std::string& sql, Visit visit) {
    const auto onRow = [](void* visitor, int /*columns*/, char** row, char** /*names*/) {
        (*static_cast<Visit*>(visitor))(row);
        return 0;
    };
    if (sqlite3_exec(connection_.get(), sql.c_str(), onRow, &visit, nullptr) == SQLITE_OK) return true;
    problem_ = {Text::tr("Progress is not being saved, as {0} cannot be used: {1}."), file_.string(),
                sqlite3_errmsg(connection_.get())};
    return false;
}

Progress::Progress(std::filesystem::path file) : file_(std::move(file)), connection_(nullptr, sqlite3_close) {
    if (file_.empty()) return;
    std::error_code ignored;
    create_directories(file_.parent_path(), ignored);
    sqlite3* connection = nullptr;
    sqlite3_open(file_.c_str(), &connection);
    connection_.reset(connection);
    // A second window may be writing.
    sqlite3_busy_timeout(connection, 500);
    load();
}

void Progress::load() {
    std::string format;
    std::string tables;
    std::string health;
    const bool readable = run(
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema), quick_check FROM pragma_user_version, "
        "pragma_quick_check LIMIT 1",
        [&](char** row) { std::tie(format, tables, health) = std::tuple(cell(row[0]), cell(row[1]), cell(row[2])); });
    if (!readable) return;
    if (numberIn(format) > kFormat) {
        problem_ = {Text::tr("Progress is not being saved, as {0} was written by a newer Cachestorm."), file_.string()};
    } else if (health != "ok" || (format == "0" && tables != "0")) {
        problem_ = {Text::tr("Progress is not being saved, as {0} is damaged. Remove it to start afresh."),
                    file_.string()};
    } else if (format == "0") {
        run(fmt::format("BEGIN; CREATE TABLE IF NOT EXISTS scores (item TEXT PRIMARY KEY, score INTEGER NOT NULL); "
                        "PRAGMA user_version = {}; COMMIT",
                        kFormat),
            kIgnore);
    } else {
        run("SELECT item, score FROM scores", [this](char** row) { scores_[cell(row[0])] = numberIn(cell(row[1])); });
    }
}

int Progress::score(std::string_view item) const {
    const auto found = scores_.find(item);
    return found == scores_.end() ? 0 : found->second;
}

void Progress::record(const std::string& item, int score) {
    scores_[item] = score;
    if (!connection_ || problem_) return;
    const std::unique_ptr<char, void (*)(void*)> sql(
        sqlite3_mprintf("REPLACE INTO scores VALUES (%Q, %d)", item.c_str(), score), sqlite3_free);
    run(sql.get(), kIgnore);
}

}  // namespace cachestorm
