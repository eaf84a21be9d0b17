#pragma once

#include <QObject>

namespace cachestorm::ui {

class Sheet;

/// What a learner is doing beside the panels. It holds the state, and its sheet is filled anew whenever that changes.
class Activity : public QObject {
    Q_OBJECT

public:
    /// Called once it is the classroom's.
    virtual void begin() {}
    virtual void fill(Sheet& sheet) = 0;
    // What a presenter's remote does.
    virtual void next() {}
    virtual void back() {}

Q_SIGNALS:
    void changed();
};

}  // namespace cachestorm::ui
