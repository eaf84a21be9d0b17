#include "ui/window/commands.h"

#include <QActionGroup>
#include <QMessageBox>

#include "core/events/event_kind.h"
#include "ui/look/words.h"
#include "ui/window/scenario_menu.h"

namespace cachestorm::ui {
namespace {

constexpr std::array kSpeeds{0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 50.0, Player::kFlatOut};
constexpr std::size_t kNumberedAttacks = 4;

QAction* described(QAction* action, const QString& name, const QString& tip) {
    action->setObjectName(name);
    action->setToolTip(tip);
    // A key held down must not launch thirty attacks a second.
    action->setAutoRepeat(false);
    return action;
}

template <class Choose>
QAction* addChoice(QMenu& menu, QActionGroup& group, const QString& text, bool chosen, const Choose& choose) {
    auto* action = group.addAction(menu.addAction(text, &menu, choose));
    action->setCheckable(true);
    action->setChecked(chosen);
    return action;
}

}  // namespace

Commands::Commands(ChartSync& sync, Files& files, Launcher& launcher, Preferences& preferences)
    : session_(sync.session()), preferences_(preferences) {
    addFileMenu(files);
    addRunMenu();
    addAttackMenu(launcher);
    addViewMenu(sync);
    addHelpMenu();
}

void Commands::showPreferences() {
    compare->setChecked(preferences_.compare);
    inspector->setChecked(preferences_.inspector);
    for (auto* action : chartRows->actions()) action->setChecked(preferences_.chartRows.contains(action->objectName()));
}

QString Commands::speedText(double speed) {
    return speed == Player::kFlatOut ? tr("Flat out") : QString("%1×").arg(speed);
}

QString Commands::realTimeReason() {
    return tr("Not in live mode: real Redis runs on the real clock.");
}

void Commands::addFileMenu(Files& files) {
    QMenu& menu = *addMenu(tr("&File"));
    menu.addAction(tr("&Open…"), QKeySequence::Open, &files, &Files::chooseAndOpen);
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent, &files] {
        recent->clear();
        recent->setDisabled(preferences_.recentFiles.isEmpty());
        for (const QString& path : preferences_.recentFiles) {
            recent->addAction(withoutMnemonic(path), &files, [&files, path] {
                if (files.mayDiscard()) files.open(path);
            });
        }
    });
    scenarios = menu.addMenu(tr("&Built-in scenarios"));
    connect(
        scenarios, &QMenu::aboutToShow, this, [this, &files] { addBuiltInScenarios(*scenarios, files); },
        Qt::SingleShotConnection);
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, &files, &Files::save);
    menu.addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, &Files::saveAs);
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void Commands::addRunMenu() {
    QMenu& menu = *addMenu(tr("&Run"));
    Player& player = session_.player();
    play = described(menu.addAction({}, Qt::Key_Space, this, [&player] { player.setPlaying(!player.playing()); }),
                     "play", {});
    step = described(menu.addAction(tr("Step"), Qt::Key_Period, this,
                                    [&player] { player.runTo(roundUpToInterval(player.now() + 1ns)); }),
                     "step", {});
    step->setAutoRepeat(true);
    addSpeeds(menu);
    const auto follow = [this, &player, virtualOnly = menu.actions().mid(1)] {
        const bool live = player.live();
        play->setText(player.playing() ? (live ? tr("Stop") : tr("Pause")) : (live ? tr("Start") : tr("Play")));
        play->setToolTip(
            live ? tr("Start from zero, or stop. Real Redis cannot be paused: its TTLs would go on running.")
                 : tr("Play or pause"));
        step->setToolTip(live ? realTimeReason() : tr("Advance by one interval of 100 ms"));
        for (auto* action : virtualOnly) action->setDisabled(live);
    };
    follow();
    connect(&player, &Player::stateChanged, this, follow);
    modes = menu.addMenu(tr("Mode"));
    menu.addSeparator();
    reset = described(menu.addAction(tr("Reset"), Qt::Key_R, &session_, &Session::reset), "reset",
                      tr("Start again, with the switches as they stand and without the attacks you launched"));
    menu.addAction(tr("Replay everything"), Qt::SHIFT | Qt::Key_R, &session_, &Session::replay);
    menu.addSeparator();
    addPanel = described(menu.addAction(tr("Add panel"), Qt::CTRL | Qt::Key_N, this, [this] { session_.addPanel(); }),
                         "add panel", tr("Add a panel without defenses; it replays the run so far"));
    settingsPane = described(addToggle(menu, tr("Traffic and capacity"), Qt::Key_T, preferences_.settingsPane),
                             "settings", tr("Change the world of all panels"));
}

void Commands::addSpeeds(QMenu& run) {
    Player& player = session_.player();
    speeds = run.addMenu(tr("Speed"));
    auto* group = new QActionGroup(this);
    for (const double speed : kSpeeds) {
        auto* action = addChoice(*speeds, *group, speedText(speed), speed == player.speed(),
                                 [&player, speed] { player.setSpeed(speed); });
        connect(&player, &Player::stateChanged, action,
                [&player, action, speed] { action->setChecked(speed == player.speed()); });
    }
    const auto shift = [&player](std::ptrdiff_t by) {
        const auto index = std::ranges::lower_bound(kSpeeds, player.speed()) - kSpeeds.begin() + by;
        player.setSpeed(kSpeeds.at(std::clamp<std::ptrdiff_t>(index, 0, kSpeeds.size() - 1)));
    };
    run.addAction(tr("Faster"), this, [shift] { shift(1); })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    run.addAction(tr("Slower"), Qt::Key_Minus, this, [shift] { shift(-1); });
}

void Commands::addAttackMenu(Launcher& launcher) {
    QMenu& menu = *addMenu(tr("&Attack"));
    moreEvents = new QMenu(tr("More"), this);
    QList<QAction*> optionActions;
    for (const auto* kind : allEvents()) {
        if (kind->scope == EventScope::Settings) continue;
        const QString label = translated(kind->label);
        const auto launch = [&launcher, kind] { launcher.launch(*kind); };
        const auto ask = [this, kind] { Q_EMIT optionsWanted(*kind); };
        if (attacks.size() == kNumberedAttacks) {
            auto* action = kind->parameters.empty() ? moreEvents->addAction(label, this, launch)
                                                    : moreEvents->addAction(label + "…", this, ask);
            described(action, toQString(kind->key), plainTip(translated(kind->help)));
            continue;
        }
        const auto key = static_cast<Qt::Key>(Qt::Key_1 + attacks.size());
        auto* action =
            described(menu.addAction(label, key, this, launch), toQString(kind->key), translated(kind->help));
        action->setIconText(QString("%1  %2").arg(attacks.size() + 1).arg(label));
        auto* options = new QAction(tr("%1, with options…").arg(label), this);
        described(options, toQString(kind->key) + " options", options->text())->setShortcut(Qt::CTRL | key);
        options->setIconText("▾");
        connect(options, &QAction::triggered, this, ask);
        optionActions << options;
        attacks.push_back({kind, action, options});
    }
    menu.addSeparator();
    menu.addActions(optionActions);
    menu.addSeparator();
    moreEvents->setToolTipsVisible(true);
    menu.addMenu(moreEvents);
}

QAction* Commands::addToggle(QMenu& menu, const QString& text, const QKeySequence& keys, bool& preference) {
    auto* action = menu.addAction(text, keys, this, [this, &preference](bool on) {
        preference = on;
        Q_EMIT preferencesChanged();
    });
    action->setCheckable(true);
    action->setChecked(preference);
    return action;
}

void Commands::addViewMenu(ChartSync& sync) {
    QMenu& menu = *addMenu(tr("&View"));
    compare = described(addToggle(menu, tr("Compare"), Qt::Key_C, preferences_.compare), "compare",
                        tr("All panels on one chart, and a table of their totals"));
    inspector = described(addToggle(menu, tr("Inspector"), Qt::Key_I, preferences_.inspector), "inspect",
                          tr("TTLs, hot keys, locks and the defenses' state"));

    inspector->setDisabled(preferences_.compare);
    connect(compare, &QAction::toggled, inspector, &QAction::setDisabled);

    chartRows = menu.addMenu(tr("Charts"));
    chartRows->setToolTipsVisible(true);
    for (const auto* row : allChartRows()) {
        const QString key = toQString(row->key);
        auto* action = chartRows->addAction(translated(row->title), this, [this, key](bool on) {
            preferences_.chartRows.removeAll(key);
            if (on) preferences_.chartRows << key;
            Q_EMIT preferencesChanged();
        });
        described(action, key, plainTip(translated(row->help)))->setCheckable(true);
        action->setChecked(preferences_.chartRows.contains(key));
    }

    QMenu& spans = *menu.addMenu(tr("Time shown"));
    auto* spanGroup = new QActionGroup(this);
    for (const auto span :
         std::initializer_list<std::optional<Duration>>{std::nullopt, 10s, 30s, 1min, 2min, 10min, 1h}) {
        addChoice(spans, *spanGroup, span ? spanText(*span) : tr("The scenario's length"), span == sync.chosenSpan(),
                  [&sync, span] { sync.chooseSpan(span); });
    }

    menu.addSeparator();
    auto* dark = menu.addAction(tr("Dark theme"), Qt::Key_D, this, [this](bool on) {
        preferences_.scheme = on ? Scheme::Dark : Scheme::Light;
        Q_EMIT preferencesChanged();
    });
    dark->setCheckable(true);
    dark->setChecked(preferences_.scheme == Scheme::Dark);

    QMenu& languages = *menu.addMenu(tr("Language"));
    auto* languageGroup = new QActionGroup(this);
    const auto addLanguage = [&](const QString& code, const QString& name) {
        addChoice(languages, *languageGroup, name, code == preferences_.language, [this, code] {
            preferences_.language = code;
            Q_EMIT preferencesChanged();
        })->setObjectName(code);
    };
    addLanguage({}, tr("As the system"));
    for (const auto& language : kLanguages) addLanguage(language.code, language.name);
    menu.addAction(tr("Full screen"), Qt::Key_F11, this,
                   [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
}

void Commands::addHelpMenu() {
    QMenu& menu = *addMenu(tr("&Help"));
    menu.addAction(tr("How to read this"), Qt::Key_F1, this, [this] {
        QMessageBox::information(
            window(), tr("How to read this"),
            tr("Every panel gets the same requests at the same instants; only its defenses differ. Keys 1 to 4 launch "
               "an attack on all of them.\n\n"
               "Click a defense to switch it, even in mid-run. Point at it to see what it costs, and right-click it "
               "for its parameters.\n\n"
               "Every figure is counted from single requests. The rows are real and SQLite runs every query, but how "
               "long a query takes comes from a model of the connection pool."));
    });
    menu.addAction(tr("About Cachestorm"), this, [this] {
        QMessageBox::about(window(), tr("About Cachestorm"),
                           tr("Cachestorm %1 simulates cache penetration, breakdown and avalanche.\n\nIt is built with "
                              "Qt, and draws with Qt Charts under the GPL, version 3.")
                               .arg(CACHESTORM_VERSION));
    });
}

}  // namespace cachestorm::ui
