#pragma once

#include <QObject>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// Launches events by hand, each with the options that it was last given.
class Launcher : public QObject {
    Q_OBJECT

public:
    explicit Launcher(Session& session) : session_(session) {}

    /// A paused run goes on, so that the effect is seen.
    void launch(const EventKind& kind, std::optional<std::size_t> panel = {});
    void openOptions(const EventKind& kind, QWidget* anchor);

private:
    Session& session_;
    std::map<const EventKind*, Values> options_;
};

}  // namespace cachestorm::ui
