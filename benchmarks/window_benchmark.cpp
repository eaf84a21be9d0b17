// Times the real window at 1920x1080, under attack. It needs a display; Xvfb renders in software.
#include <ctime>

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QFile>
#include <QProcess>

#include "benchmarks/speed_cases.h"
#include "core/events/event_kind.h"
#include "core/scenario/built_in.h"
#include "core/scenario/reader.h"
#include "ui/charts/time_chart.h"
#include "ui/whatif/sweep_dialog.h"
#include "ui/whatif/sweep_plot.h"
#include "ui/window/main_window.h"
#include "ui/window/notice.h"

namespace {

using namespace cachestorm;

constexpr QSize kSize(1920, 1080);
constexpr double kLaunchBudgetMs = 1000;

double milliseconds(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// A frame is one turn of the event loop that paints: from waking to sleeping again, with all the work in between.
class FrameMeter : public QObject {
public:
    FrameMeter() {
        qApp->installEventFilter(this);
        auto* dispatcher = QAbstractEventDispatcher::instance();
        connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, this, &FrameMeter::endTurn);
    }

    std::vector<double> frames;
    /// Those that redraw charts, which are the slow ones.
    std::vector<double> chartFrames;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (!turn_.isValid()) turn_.start();
        if (event->type() != QEvent::Paint) return false;
        painted_ = true;
        paintedChart_ = paintedChart_ || qobject_cast<ui::TimeChart*>(watched->parent()) != nullptr;
        return false;
    }

    void endTurn() {
        if (std::exchange(painted_, false)) frames.push_back(milliseconds(turn_));
        if (std::exchange(paintedChart_, false)) chartFrames.push_back(milliseconds(turn_));
        turn_.invalidate();
    }

    QElapsedTimer turn_;
    bool painted_ = false;
    bool paintedChart_ = false;
};

double percentile95(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() * 95 / 100);
}

void waitUntil(const std::function<bool()>& done) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (done()) loop.quit();
    });
    poll.start(5ms);
    loop.exec();
}

/// Runs in a process of its own, so that loading the libraries counts.
void showFirstChart() {
    ui::MainWindow window({}, kSize);
    window.session().player().setPlaying(true);
    window.show();
    waitUntil([&] { return window.session().player().reached() >= kInterval; });
    const FrameMeter meter;
    window.update();
    waitUntil([&] { return !meter.chartFrames.empty(); });
    fmt::print("shown\n");
    std::fflush(stdout);
}

double launchMilliseconds() {
    QProcess child;
    QElapsedTimer timer;
    timer.start();
    child.start(QCoreApplication::applicationFilePath(), {"first-chart"});
    const double taken = child.waitForReadyRead() ? milliseconds(timer) : INFINITY;
    child.waitForFinished();
    return taken;
}

double measureFrames(const char* name, std::size_t panels, double speed, bool inspector) {
    ui::Preferences preferences;
    preferences.inspector = inspector;
    ui::MainWindow window(preferences, kSize);
    window.files().openBuiltIn("three-attacks");
    ui::Player& player = window.session().player();
    while (window.session().panelCount() < panels) window.session().addPanel(1);
    window.show();
    // The last third of the page, where the charts are fullest, with Redis down on top of the script.
    player.runTo(40s);
    waitUntil([&] { return player.settled(); });
    window.session().launch(events::cacheOutage(), {});
    player.pauseAt(kNever);
    player.setSpeed(speed);
    player.setPlaying(true);

    const FrameMeter meter;
    QElapsedTimer timer;
    timer.start();
    waitUntil([&] { return timer.elapsed() > 12'000; });
    fmt::print("{:<28}95% of {} frames within {:.1f} ms; of the {} that redraw charts, within {:.1f} ms\n", name,
               meter.frames.size(), percentile95(meter.frames), meter.chartFrames.size(),
               percentile95(meter.chartFrames));
    return percentile95(meter.frames);
}

double secondsToReach(ui::Player& player, Time time) {
    QElapsedTimer timer;
    timer.start();
    player.runTo(time);
    waitUntil([&] { return player.settled(); });
    return milliseconds(timer) / 1000;
}

double residentMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024
               : NAN;
}

bool staysFlatAndIdle() {
    ui::MainWindow window({}, kSize);
    ui::Player& player = window.session().player();
    window.show();
    secondsToReach(player, 5min);
    QElapsedTimer timer;
    timer.start();
    window.session().branch(2);
    secondsToReach(player, 5min);
    fmt::print("A branch five minutes in, with {:.2f} million requests, is ready in {:.0f} ms\n",
               player.history(3).standing().total.count(Counter::Requests) / 1e6, milliseconds(timer));
    window.session().undo();

    secondsToReach(player, 2h);
    const double early = residentMegabytes();
    secondsToReach(player, 8h);
    const double late = residentMegabytes();
    fmt::print("Memory: {:.0f} MB after two simulated hours, and {:.0f} MB after eight\n", early, late);

    window.notice().hide();
    const auto before = std::clock();
    QEventLoop rest;
    QTimer::singleShot(3s, &rest, &QEventLoop::quit);
    rest.exec();
    const double busy = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 3;
    fmt::print("Paused, it uses {:.1f}% of a core\n", 100 * busy);
    return late < 1.1 * early && busy < 0.02;
}

bool staysSmoothOnEveryCase() {
    const QTemporaryDir folder;
    bool smooth = true;
    for (const auto& each : speedCases(folder)) {
        ui::MainWindow window({}, kSize);
        ui::Player& player = window.session().player();
        window.files().openBuiltIn(loadScenario(SPEED_CASE, each.changes));
        window.show();
        const FrameMeter meter;
        const double seconds = secondsToReach(player, window.session().scenario().duration);
        fmt::print("{:<28}{:.1f} million requests/s; 95% of the frames that redraw charts within {:.1f} ms\n",
                   each.name, player.history(0).standing().total.count(Counter::Requests) / seconds / 1e6,
                   percentile95(meter.chartFrames));
        smooth = smooth && percentile95(meter.chartFrames) <= 16;
    }
    return smooth;
}

bool staysSmoothThroughASweep() {
    ui::MainWindow window({}, kSize);
    window.files().openBuiltIn("three-attacks");
    window.show();
    (new ui::SweepDialog(window.session(), window.files(), &window))->open();
    waitUntil([&] { return window.session().player().settled(); });

    const FrameMeter meter;
    QElapsedTimer timer;
    timer.start();
    QApplication::activeModalWidget()->findChild<QAbstractButton*>("run")->click();
    waitUntil([&] { return !window.findChild<ui::SweepPlot*>()->accessibleDescription().isEmpty(); });
    fmt::print("The sweep that the dialog offers takes {:.0f} ms; 95% of {} frames within {:.1f} ms\n",
               milliseconds(timer), meter.frames.size(), percentile95(meter.frames));
    return percentile95(meter.frames) <= 16;
}

void timeEveryScenario() {
    ui::MainWindow window({}, kSize);
    window.show();
    std::pair<double, std::string_view> slowest;
    for (const auto& builtIn : builtInScenarios()) {
        window.files().openBuiltIn(builtIn.name);
        slowest = std::max(
            slowest, {secondsToReach(window.session().player(), window.session().scenario().duration), builtIn.name});
    }
    fmt::print("The slowest built-in scenario, {}, reaches its end in {:.0f} ms\n", slowest.second,
               1000 * slowest.first);
}

}  // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (argc > 1) {
        showFirstChart();
        return EXIT_SUCCESS;
    }
    const double launch = launchMilliseconds();
    fmt::print("The first chart shows {:.0f} ms after launch\n", launch);
    bool good = measureFrames("Three panels", 3, 1, false) <= 16;
    good = measureFrames("Four, with the inspector", 4, 1, true) <= 33 && good;
    good = measureFrames("Four, flat out", 4, ui::Player::kFlatOut, false) <= 33 && good;
    // Before the large cases, whose memory would hide a leak.
    const bool flat = staysFlatAndIdle();
    good = staysSmoothOnEveryCase() && good;
    good = staysSmoothThroughASweep() && good;
    timeEveryScenario();
    return flat && good && launch <= kLaunchBudgetMs ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return EXIT_FAILURE;
}
