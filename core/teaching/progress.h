#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "core/text.h"

struct sqlite3;

namespace cachestorm {

/// A score for each lesson, challenge and card, kept in a SQLite file. Nothing here throws: with a file that is
/// damaged, newer or unwritable, it works in memory, and leaves that file alone.
class Progress {
public:
    static constexpr int kFormat = 1;

    /// Without a path, in memory.
    explicit Progress(std::filesystem::path file = {});

    /// 0 for something new.
    [[nodiscard]] int score(std::string_view item) const;
    void record(const std::string& item, int score);
    /// Why nothing is being saved.
    [[nodiscard]] const std::optional<Message>& problem() const { return problem_; }

private:
    /// False, with the problem noted, if it fails. `visit` gets each row.
    template <class Visit>
    bool run(const std::string& sql, Visit visit);
    void load();

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::map<std::string, int, std::less<>> scores_;
    std::optional<Message> problem_;
};

}  // namespace cachestorm
