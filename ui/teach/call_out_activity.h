#pragma once

#include "core/teaching/call_out.h"
#include "ui/session/job.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {

/// A shift on call: watch an incident whose cause is hidden, name it, fix it, and get a verdict from the run.
class CallOutActivity final : public Activity {
    Q_OBJECT

public:
    explicit CallOutActivity(Classroom& classroom);

    void fill(Sheet& sheet) override;
    void next() override;

private:
    enum class Phase { Choosing, Watching, Paged, Running, Judged };

    void enter(Phase phase);
    void take(CallOut::Level level);
    void applyFix();
    void judge();
    void fillDiagnosis(Sheet& sheet);
    void fillVerdict(Sheet& sheet);

    Classroom& classroom_;
    Phase phase_ = Phase::Choosing;
    std::optional<CallOut> call_;
    std::set<Cause> named_;
    Scenario fixed_;
    std::optional<Verdict> verdict_;
    Job job_;
};

}  // namespace cachestorm::ui
