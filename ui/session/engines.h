#pragma once

#include <QObject>

#include "ui/session/history.h"

namespace cachestorm::ui {

/// What fills the panels' histories: simulations, or a live run.
class Engines : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] virtual const History& history(std::size_t panel) const = 0;
    /// The scenario has been edited at `now`. What the edit leaves as it was is kept.
    virtual void follow(const Scenario& scenario, Time now) = 0;
    /// Shows the histories up to `now`, and gets on with what they lack.
    virtual void moveTo(Time now, bool playing) = 0;
    /// Keeps each history's inspection fresh, with this horizon.
    virtual void inspect(std::optional<Duration> horizon) = 0;

Q_SIGNALS:
    void reported();
    void failed(const std::exception_ptr& error);
};

}  // namespace cachestorm::ui
