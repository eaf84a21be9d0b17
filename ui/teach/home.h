#pragma once

#include "ui/teach/classroom.h"

namespace cachestorm::ui {

/// The list of all there is to learn. It leaves the panels as they are.
class Home final : public Activity {
    Q_OBJECT

public:
    explicit Home(Classroom& classroom) : classroom_(classroom) {}

    void fill(Sheet& sheet) override;
    /// The first lesson that is not done.
    void next() override;

private:
    [[nodiscard]] std::size_t nextLesson() const;

    Classroom& classroom_;
};

}  // namespace cachestorm::ui
