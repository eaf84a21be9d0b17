#pragma once

#include <deque>

#include "core/teaching/deck.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {

/// Interview practice. A missed card comes back after a few others, and first in the next sitting.
class CardsActivity final : public Activity {
    Q_OBJECT

public:
    explicit CardsActivity(Classroom& classroom);

    void fill(Sheet& sheet) override;
    void next() override;
    void back() override;

private:
    enum class Shown { Question, Answer, Reply };

    void grade(bool knew);

    Classroom& classroom_;
    std::deque<const Card*> queue_;
    Shown shown_ = Shown::Question;
};

}  // namespace cachestorm::ui
