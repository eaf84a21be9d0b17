#pragma once

#include "ui/session/job.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {

/// Takes a lesson step by step. Each step opens its scenario afresh, so nothing that the learner tries can break the
/// next.
class LessonActivity final : public Activity {
    Q_OBJECT

public:
    LessonActivity(Classroom& classroom, Lesson lesson, std::size_t firstStep = 0);

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }

    void begin() override { goTo(index_); }
    void fill(Sheet& sheet) override;
    void next() override;
    void back() override;

private:
    enum class Phase { Predicting, Running, Explaining };

    [[nodiscard]] const Step& step() const { return lesson_.steps.at(index_); }
    void goTo(std::size_t index);
    void run();
    void explain();
    void fillQuestion(Sheet& sheet);

    Classroom& classroom_;
    Lesson lesson_;
    std::size_t index_;
    Phase phase_ = Phase::Predicting;
    std::optional<std::size_t> prediction_;
    std::optional<Findings> findings_;
    Job job_;
};

}  // namespace cachestorm::ui
