#pragma once

#include "core/teaching/lesson.h"
#include "core/teaching/progress.h"
#include "ui/charts/chart_sync.h"
#include "ui/teach/activity.h"
#include "ui/window/files.h"
#include "ui/window/preferences.h"

namespace cachestorm::ui {

/// Holds the current activity, and lends it the window. Opening any other scenario ends the activity.
class Classroom : public QObject {
    Q_OBJECT

public:
    /// No charts stands for the learner's own choice.
    struct View {
        std::vector<std::string> charts;
        bool inspector = false;
    };

    Classroom(ChartSync& sync, Files& files, Preferences& preferences, const std::filesystem::path& progressFile);

    Session& session() { return sync_.session(); }
    ChartSync& sync() { return sync_; }
    Files& files() { return files_; }
    Progress& progress() { return progress_; }
    /// Null while the pane is closed.
    Activity* activity() { return activity_.get(); }
    /// An activity has put its scenario on the panels.
    [[nodiscard]] bool hasStage() const { return before_.has_value(); }

    /// Asks about unsaved work first.
    template <class Concrete, class... Arguments>
    void start(Arguments&&... arguments) {
        if (mayDiscard()) adopt(std::make_unique<Concrete>(*this, std::forward<Arguments>(arguments)...));
    }
    /// As `Files::mayDiscard`, but it does not ask about what was tried out in an activity.
    bool mayDiscard();
    /// The list of all there is to do.
    void goHome();
    /// On the first launch.
    void welcome();
    void leave() { adopt(nullptr); }
    /// Says why if it cannot.
    void openLesson(const QString& path);

    /// Puts a scenario on the panels, simulated and paused at zero.
    void show(Scenario scenario, const View& view);
    /// Plays from where the run stands, and pauses at `until`.
    void play(Time until, double speed);

    static const std::vector<Lesson>& lessons();
    static const Lesson& claims();

Q_SIGNALS:
    /// The activity, its state or the view that it wants has changed.
    void changed();
    void failed(const QString& reason);

private:
    void adopt(std::unique_ptr<Activity> activity);

    ChartSync& sync_;
    Files& files_;
    Preferences& preferences_;
    /// The learner's own, while an activity has the stage.
    std::optional<Preferences> before_;
    Progress progress_;
    bool showing_ = false;
    std::unique_ptr<Activity> activity_;
};

/// A built-in text in the window's language. Any other stays as it is.
[[nodiscard]] QString content(const std::string& text);

}  // namespace cachestorm::ui
