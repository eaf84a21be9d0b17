#include "ui/window/toolbars.h"

#include <QApplication>
#include <QBoxLayout>

#include "ui/look/controls.h"
#include "ui/look/words.h"
#include "ui/window/timeline.h"

namespace cachestorm::ui {

TopBar::TopBar(Session& session, Commands& commands, Launcher& launcher, bool presenting) {
    setObjectName("toolbar");
    setAttribute(Qt::WA_StyledBackground);
    Player& player = session.player();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(em(0.8), em(0.3), em(0.8), em(0.6));
    row->setSpacing(0);
    const auto add = [row](QWidget* widget, double gap = 0.4) {
        row->addWidget(widget);
        row->addSpacing(em(gap));
    };

    if (!presenting) add(makeScenarioButton(session, commands), 1);
    auto* play = makeButton(commands.play, "primary");
    play->setFixedWidth(em(5.2));
    add(play);
    if (!presenting) add(makeButton(commands.step));
    add(makeButton(commands.reset));
    auto* speed = makeMenuButton(tr("Speed"), "speed", commands.speeds);
    const auto showSpeed = [speed, &player] {
        speed->setText(Commands::speedText(player.speed()) + " ▾");
        speed->setDisabled(player.live());
        speed->setToolTip(player.live() ? Commands::realTimeReason() : tr("Speed (+ and −)"));
    };
    showSpeed();
    connect(&player, &Player::stateChanged, speed, showSpeed);
    add(speed, 0.8);
    add(makeClock(player), 0);
    row->addStretch();

    std::map<const EventKind*, QWidget*> anchors;
    for (const auto& attack : commands.attacks) {
        auto* launch = makeButton(attack.launch, "attack");
        auto* options = makeButton(attack.options, "attack");
        launch->setProperty("joined", "left");
        options->setProperty("joined", "right");
        options->setAccessibleName(attack.options->text());
        add(launch, 0);
        add(options);
        anchors[attack.kind] = launch;
    }
    auto* more = makeMenuButton(commands.moreEvents->title(), "more events", commands.moreEvents);
    add(more, 0);
    connect(&commands, &Commands::optionsWanted, this, [&launcher, anchors, more](const EventKind& kind) {
        launcher.openOptions(kind, anchors.contains(&kind) ? anchors.at(&kind) : more);
    });
    row->addStretch();
}

QWidget* TopBar::makeScenarioButton(Session& session, Commands& commands) {
    auto* button = makeMenuButton(tr("Scenario"), "scenario", commands.scenarios);
    button->setMinimumWidth(em(6));
    const auto follow = [button, &session] {
        const QString name = session.shown(session.scenario().name);
        const QString description = session.shown(session.scenario().description);
        button->setText(withoutMnemonic(QFontMetrics(scaledFont(1)).elidedText(name, Qt::ElideRight, em(16))) + " ▾");
        button->setToolTip(plainTip(description.isEmpty() ? name : name + '\n' + description));
    };
    follow();
    connect(&session, &Session::changed, button, follow);
    return button;
}

QWidget* TopBar::makeClock(Player& player) {
    auto* clock = makeLabel({});
    clock->setObjectName("clock");
    clock->setFont(scaledFont(1.15, true));
    // A fixed size keeps each tick from laying the window out again.
    clock->setFixedSize(em(10.5), em(2));
    const auto follow = [clock, &player] {
        QString text = clockText(player.reached(), player.speed() < 0.25                     ? 3
                                                   : player.speed() > 10 && player.playing() ? 0
                                                                                             : 1);
        const bool lagging = player.playing() && player.achievedSpeed() < 0.8 * player.speed();
        if (lagging) text += QString("  %1×").arg(player.achievedSpeed(), 0, 'f', player.achievedSpeed() < 10 ? 1 : 0);
        clock->setText(player.starting() ? tr("Starting Redis…") : text);
    };
    follow();
    clock->setToolTip(
        plainTip(tr("The run's time. If the machine is slower than the chosen speed, the speed it reaches follows.")));
    connect(&player, &Player::advanced, clock, follow);
    return clock;
}

BottomBar::BottomBar(ChartSync& sync, Commands& commands, QAction* learn) {
    setObjectName("card");
    setAttribute(Qt::WA_StyledBackground);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(em(0.6), em(0.2), em(0.6), em(0.2));
    row->setSpacing(em(0.4));
    auto* captions = makeLabel(tr("Events") + '\n' + tr("Alerts"), "muted");
    captions->setFont(scaledFont(0.9));
    row->addSpacing(em(0.2));
    row->addWidget(captions);
    row->addWidget(new Timeline(sync), 1);
    auto* cancel = makeButton({}, "cancel replay", "primary");
    Player& player = sync.session().player();
    row->addWidget(cancel);
    cancel->hide();
    connect(cancel, &QPushButton::clicked, &player, &Player::abandonReplay);
    connect(&player, &Player::advanced, cancel, [cancel, &player, since = QElapsedTimer()]() mutable {
        const auto progress = player.replayProgress();
        if (!since.isValid()) since.start();
        if (progress) cancel->setText(tr("Replaying, %1%. Cancel").arg(qRound(100 * *progress)));
        // Most replays are over before a button could be read, and it would make the timeline jump.
        cancel->setVisible(progress && (cancel->isVisible() ||
                                        (since.elapsed() > 400 && QApplication::mouseButtons() == Qt::NoButton)));
        if (!progress) since.invalidate();
    });
    row->addSpacing(em(0.4));
    row->addWidget(makeButton(learn));
    row->addWidget(makeButton(commands.addPanel));
    row->addWidget(makeMenuButton(commands.chartRows->title(), "charts", commands.chartRows));
    row->addWidget(makeButton(commands.inspector));
    row->addWidget(makeButton(commands.compare));
    row->addWidget(makeButton(commands.settingsPane));
}

}  // namespace cachestorm::ui
