#pragma once

#include "ui/teach/classroom.h"
#include "ui/whatif/exporter.h"

namespace cachestorm::ui {

class Notice;

/// Puts what happens into words for the window's notice.
class Announcer : public QObject {
    Q_OBJECT

public:
    /// The notice is replaced whenever the window is rebuilt, so it is reached through its owner's pointer.
    Announcer(Classroom& classroom, Exporter& exporter, Notice* const& notice, QObject* parent);

private:
    Classroom& classroom_;
    Session& session_;
    Notice* const& notice_;
};

}  // namespace cachestorm::ui
