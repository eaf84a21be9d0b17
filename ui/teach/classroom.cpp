#include "ui/teach/classroom.h"

#include <QCoreApplication>

#include "core/scenario/built_in.h"
#include "core/scenario/names.h"
#include "core/scenario/reader.h"
#include "ui/look/words.h"
#include "ui/save_file.h"
#include "ui/session/patient_reading.h"
#include "ui/teach/home.h"
#include "ui/teach/lesson_activity.h"

namespace cachestorm::ui {
namespace {

constexpr auto kWelcomed = "welcomed";

Lesson lessonFrom(std::string_view text, std::string_view source, const std::stop_token& stop = {}) {
    return parseLesson(text, std::string(source), keysOf(allChartRows()), stop);
}

}  // namespace

QString content(const std::string& text) {
    return QCoreApplication::translate("Scenarios", text.c_str());
}

Classroom::Classroom(ChartSync& sync, Files& files, Preferences& preferences, const std::filesystem::path& progressFile)
    : sync_(sync), files_(files), preferences_(preferences), progress_(progressFile) {
    connect(&session(), &Session::opened, this, [this] {
        if (!showing_ && hasStage()) leave();
    });
}

const std::vector<Lesson>& Classroom::lessons() {
    static const auto kLessons = [] {
        std::vector<Lesson> all;
        for (const auto& file : builtInLessons()) all.push_back(lessonFrom(file.text, file.name));
        return all;
    }();
    return kLessons;
}

const Lesson& Classroom::claims() {
    static const Lesson kClaims = lessonFrom(textNamed(builtInPractice(), "claims"), "claims");
    return kClaims;
}

void Classroom::goHome() {
    adopt(std::make_unique<Home>(*this));
}

void Classroom::welcome() {
    if (progress_.score(kWelcomed) > 0) return;
    progress_.record(kWelcomed, 1);
    goHome();
}

void Classroom::openLesson(const QString& path) {
    try {
        start<LessonActivity>(readPatiently(&files_.window(), [file = toPath(path)](const std::stop_token& stop) {
            return lessonFrom(readText(file), file.native(), stop);
        }));
    } catch (const InputError& error) {
        Q_EMIT failed(translated(error));
    }
}

bool Classroom::mayDiscard() {
    return (hasStage() && files_.path().isEmpty()) || files_.mayDiscard();
}

void Classroom::adopt(std::unique_ptr<Activity> activity) {
    activity_ = std::move(activity);
    sync_.point({});
    session().hideCause(false);
    if (!activity_ && hasStage()) {
        const Preferences before = *std::exchange(before_, std::nullopt);
        std::tie(preferences_.chartRows, preferences_.inspector) = std::tie(before.chartRows, before.inspector);
        session().player().setSpeed(1);
    }
    if (activity_) {
        connect(activity_.get(), &Activity::changed, this, &Classroom::changed);
        activity_->begin();
    }
    Q_EMIT changed();
}

void Classroom::show(Scenario scenario, const View& view) {
    if (hasStage() && !files_.path().isEmpty() && !files_.mayDiscard()) return;
    if (!before_) before_ = preferences_;
    preferences_.compare = false;
    preferences_.inspector = view.inspector;
    preferences_.chartRows = view.charts.empty() ? before_->chartRows : QStringList();
    for (const auto& chart : view.charts) preferences_.chartRows << toQString(chart);
    if (session().target()) session().setTarget(std::nullopt);
    // It would give the outcome away.
    scenario.description.clear();
    showing_ = true;
    files_.openBuiltIn(std::move(scenario));
    showing_ = false;
    session().player().runTo(0s);
    sync_.point({});
    Q_EMIT changed();
}

void Classroom::play(Time until, double speed) {
    Player& player = session().player();
    player.pauseAt(until);
    player.setSpeed(speed);
    player.setPlaying(true);
}

}  // namespace cachestorm::ui
