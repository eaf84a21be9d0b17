#pragma once

#include "core/teaching/challenge.h"
#include "ui/session/job.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {

/// Only the first panel's defenses are taken from the learner: each attempt runs on the challenge's own world.
class ChallengeActivity final : public Activity {
    Q_OBJECT

public:
    ChallengeActivity(Classroom& classroom, const Challenge& challenge);

    void begin() override { classroom_.show(challenge_.with({}), kView); }
    void fill(Sheet& sheet) override;
    void next() override;

private:
    static inline const Classroom::View kView{{"load", "latency", "outcomes"}};

    void judge();
    void fillPrices(Sheet& sheet) const;

    Classroom& classroom_;
    const Challenge& challenge_;
    Settings defenses_;
    bool running_ = false;
    bool hinted_ = false;
    std::optional<Challenge::Result> result_;
    Job job_;
};

}  // namespace cachestorm::ui
