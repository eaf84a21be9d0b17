// Times the real window at 1920x1080, with four panels under attack. It needs a display; Xvfb renders in software.
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QProcess>

#include "core/events/event_kind.h"
#include "ui/charts/time_chart.h"
#include "ui/window/main_window.h"

namespace {

using namespace cachestorm;

constexpr QSize kSize(1920, 1080);
constexpr double kFrameBudgetMs = 33;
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

double measureFrames(const char* name, double speed, bool inspector) {
    ui::Preferences preferences;
    preferences.inspector = inspector;
    ui::MainWindow window(preferences, kSize);
    window.files().openBuiltIn("three-attacks");
    ui::Player& player = window.session().player();
    window.session().addPanel(1);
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
    waitUntil([&] { return timer.elapsed() > 18'000; });
    fmt::print("{:<28}95% of {} frames within {:.1f} ms; of the {} that redraw charts, within {:.1f} ms\n", name,
               meter.frames.size(), percentile95(meter.frames), meter.chartFrames.size(),
               percentile95(meter.chartFrames));
    return percentile95(meter.frames);
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc > 1) {
        showFirstChart();
        return EXIT_SUCCESS;
    }
    const double launch = launchMilliseconds();
    fmt::print("The first chart shows {:.0f} ms after launch\n", launch);
    const double frame = measureFrames("Four panels", 1, false);
    measureFrames("with the inspector", 1, true);
    measureFrames("flat out", ui::Player::kFlatOut, false);
    return launch <= kLaunchBudgetMs && frame <= kFrameBudgetMs ? EXIT_SUCCESS : EXIT_FAILURE;
}
