#pragma once

#include <QMainWindow>

#include "ui/charts/chart_sync.h"
#include "ui/window/files.h"
#include "ui/window/launcher.h"
#include "ui/window/preferences.h"

class QScrollArea;

namespace cachestorm::ui {

class Notice;

/// Holds the session, and builds the widgets that show it. They keep no state of their own, so a change of theme,
/// language or panels simply builds them anew while the run goes on.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize kSmallest{800, 480};

    /// It starts paused, on the default scenario.
    MainWindow(Preferences preferences, QSize size);
    ~MainWindow() override;

    Session& session() { return session_; }
    Files& files() { return files_; }
    ChartSync& chartSync() { return sync_; }
    Notice& notice() { return *notice_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] int fittingFontSize() const;
    void applyPreferences();
    void buildWindow();
    void buildView();
    void buildSettingsPane();
    void followSession();
    void connectNotices();

    Preferences preferences_;
    Preferences built_;
    Session session_;
    ChartSync sync_;
    Files files_;
    Launcher launcher_;
    QTimer resizeSettled_;
    QWidget* body_ = nullptr;
    QScrollArea* view_ = nullptr;
    QWidget* settingsPane_ = nullptr;
    Notice* notice_ = nullptr;
};

}  // namespace cachestorm::ui
