#pragma once

#include <span>
#include <stop_token>

#include "core/analysis/run.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

/// What a step says about its run. With a name, its text can quote the figure.
struct Claim {
    std::string name;
    Expectation expectation;
    bool perSecond = false;
};

/// A scene, a prediction, a run up to one moment, and an explanation.
struct Step {
    std::string title;
    Scenario scenario;
    Time runTo{};
    double speed = 0;
    std::vector<std::string> charts;
    bool inspector = false;
    std::string text;
    std::string question;
    std::vector<std::string> choices;
    std::size_t answer = 0;
    std::string explanation;
    /// The chart row that the explanation is about, and its panel if it is about one.
    std::string point;
    std::optional<std::string> panel;
    std::string suggestion;
    std::vector<Claim> claims;
};

struct Lesson {
    static constexpr std::int64_t kFormat = 1;

    /// What progress is kept under.
    std::string key;
    std::string title;
    std::vector<Step> steps;
};

/// A step's scenario is a built-in one or a file beside `source`. Throws `InputError`.
[[nodiscard]] Lesson parseLesson(std::string_view text, const std::string& source,
                                 std::span<const std::string_view> chartRows, const std::stop_token& stop = {});

/// What a step's run came to.
struct Findings {
    /// By the names of the claims.
    std::map<std::string, std::string> figures;
    bool claimsHold = true;

    /// Puts each figure in the place of its `{name}`.
    [[nodiscard]] std::string fill(std::string text) const;
};

/// Runs the step's scenario, as the learner may have changed it.
[[nodiscard]] Findings runStep(const Step& step, Scenario scenario, const std::stop_token& stop = {});

}  // namespace cachestorm
