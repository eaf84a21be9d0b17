#pragma once

#include <QMenuBar>

#include "ui/charts/chart_sync.h"
#include "ui/window/files.h"
#include "ui/window/launcher.h"
#include "ui/window/preferences.h"

namespace cachestorm::ui {

/// The menu bar, which owns every action and shortcut. The toolbars show some of them as buttons.
class Commands : public QMenuBar {
    Q_OBJECT

public:
    struct Attack {
        const EventKind* kind;
        QAction* launch;
        QAction* options;
    };

    Commands(ChartSync& sync, Files& files, Launcher& launcher, Preferences& preferences);

    [[nodiscard]] static QString speedText(double speed);
    [[nodiscard]] static QString realTimeReason();

    /// After something else has changed them.
    void showPreferences();
    /// Before Help.
    void addFeatureMenu(QMenu* menu) { insertMenu(actions().constLast(), menu); }

    QMenu* scenarios = nullptr;
    QMenu* modes = nullptr;
    QMenu* speeds = nullptr;
    QMenu* moreEvents = nullptr;
    QMenu* chartRows = nullptr;
    QAction* play = nullptr;
    QAction* step = nullptr;
    QAction* reset = nullptr;
    QAction* addPanel = nullptr;
    QAction* compare = nullptr;
    QAction* inspector = nullptr;
    QAction* settingsPane = nullptr;
    std::vector<Attack> attacks;

Q_SIGNALS:
    void preferencesChanged();
    void optionsWanted(const cachestorm::EventKind& kind);

private:
    void addFileMenu(Files& files);
    void addRunMenu();
    void addSpeeds(QMenu& run);
    void addAttackMenu(Launcher& launcher);
    void addViewMenu(ChartSync& sync);
    QAction* addToggle(QMenu& menu, const QString& text, const QKeySequence& keys, bool& preference);
    void addHelpMenu();

    Session& session_;
    Preferences& preferences_;
};

}  // namespace cachestorm::ui
