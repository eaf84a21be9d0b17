#pragma once

#include <QMainWindow>

#include "ui/charts/chart_sync.h"
#include "ui/teach/classroom.h"
#include "ui/whatif/exporter.h"
#include "ui/window/files.h"
#include "ui/window/launcher.h"
#include "ui/window/preferences.h"
#include "ui/window/recovery.h"

class QScrollArea;

namespace cachestorm::ui {

class Commands;
class Notice;

/// Holds the session, and builds the widgets that show it. They keep no state of their own, so a change of theme,
/// language or panels simply builds them anew while the run goes on.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize kSmallest{800, 480};

    /// It starts paused, on the default scenario. Without a folder for its data, it keeps none.
    MainWindow(Preferences preferences, QSize size, const std::filesystem::path& dataFolder = {});
    ~MainWindow() override;

    Session& session() { return session_; }
    Files& files() { return files_; }
    ChartSync& chartSync() { return sync_; }
    /// After a crash. True if that work is now open.
    bool offerUnsavedWork() { return recovery_.offer(files_, this); }
    Classroom& classroom() { return classroom_; }
    Notice& notice() { return *notice_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] int fittingFontSize() const;
    void applyPreferences();
    void buildWindow();
    void dropView();
    void buildView();
    void buildSettingsPane();
    void buildSheet();
    void followClassroom();
    void togglePresenting();
    void followRequest(std::size_t panel, Time moment);
    void followSession();
    void connectCharts();

    Preferences preferences_;
    Preferences built_;
    Session session_;
    ChartSync sync_;
    Files files_;
    Launcher launcher_;
    Exporter exporter_;
    Classroom classroom_;
    Recovery recovery_;
    QTimer classroomChanged_;
    QTimer resizeSettled_;
    QWidget* body_ = nullptr;
    QScrollArea* view_ = nullptr;
    QWidget* settingsPane_ = nullptr;
    QWidget* sheet_ = nullptr;
    Commands* commands_ = nullptr;
    Notice* notice_ = nullptr;
};

}  // namespace cachestorm::ui
