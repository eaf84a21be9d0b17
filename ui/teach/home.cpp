#include "ui/teach/home.h"

#include "ui/look/words.h"
#include "ui/teach/call_out_activity.h"
#include "ui/teach/cards_activity.h"
#include "ui/teach/challenge_activity.h"
#include "ui/teach/lesson_activity.h"
#include "ui/teach/sheet.h"

namespace cachestorm::ui {

std::size_t Home::nextLesson() const {
    const auto& lessons = Classroom::lessons();
    const auto open =
        std::ranges::find(lessons, 0, [this](const Lesson& lesson) { return classroom_.progress().score(lesson.key); });
    return open == lessons.end() ? 0 : static_cast<std::size_t>(open - lessons.begin());
}

void Home::next() {
    classroom_.start<LessonActivity>(Classroom::lessons().at(nextLesson()));
}

void Home::fill(Sheet& sheet) {
    Classroom& room = classroom_;
    const auto ticked = [&](const QString& text, const std::string& key) {
        return room.progress().score(key) > 0 ? text + "  ✓" : text;
    };
    sheet.title(tr("Learn"));
    sheet.text(tr("New here? Lesson 1 takes three minutes. Or close this pane, and press 1 to attack."), "muted");
    sheet.button(tr("Start lesson %1").arg(nextLesson() + 1), "next", [this] { next(); }, "primary");
    sheet.heading(tr("Lessons"));
    int number = 0;
    for (const auto& lesson : Classroom::lessons()) {
        sheet.option(
            ticked(QString("%1. %2").arg(++number).arg(content(lesson.title)), lesson.key), toQString(lesson.key),
            [&room, &lesson] { room.start<LessonActivity>(lesson); }, "link");
    }
    sheet.heading(tr("Practice"));
    sheet.option(
        tr("On call: find the cause, and fix it"), "on call", [&room] { room.start<CallOutActivity>(); }, "link");
    sheet.option(tr("Interview cards"), "cards", [&room] { room.start<CardsActivity>(); }, "link");
    sheet.heading(tr("Challenges"));
    for (const auto& challenge : builtInChallenges()) {
        sheet.option(
            ticked(content(challenge.title), challenge.key), toQString(challenge.key),
            [&room, &challenge] { room.start<ChallengeActivity>(challenge); }, "link");
    }
    const Lesson& claims = Classroom::claims();
    sheet.heading(content(claims.title));
    for (std::size_t step = 0; step < claims.steps.size(); ++step) {
        sheet.option(
            content(claims.steps[step].title), QString("claim %1").arg(step + 1),
            [&room, step] { room.start<LessonActivity>(Classroom::claims(), step); }, "link");
    }
}

}  // namespace cachestorm::ui
