#include "ui/window/announcer.h"

#include "core/service/defense_kind.h"
#include "ui/look/words.h"
#include "ui/window/notice.h"

namespace cachestorm::ui {

Announcer::Announcer(Classroom& classroom, Exporter& exporter, Notice* const& notice, QObject* parent)
    : QObject(parent), classroom_(classroom), session_(classroom.session()), notice_(notice) {
    const auto error = [this](const QString& text) { notice_->error(text); };
    connect(&classroom.files(), &Files::failed, this, error);
    connect(&classroom_, &Classroom::failed, this, error);
    connect(&exporter, &Exporter::hinted, this, [this](const QString& text) { notice_->hint(text); });
    connect(&session_, &Session::branched, this, [this] {
        notice_->hint(
            tr("The last panel has the same past. Change a switch in it, and press Space to see both futures."));
    });
    connect(&session_, &Session::refused, this, [error](const InputError& reason) { error(translated(reason)); });
    connect(&session_.player(), &Player::failed, this, [error](const std::exception_ptr& reason) {
        error(tr("The run has stopped. %1").arg(translated(reason)));
    });
    connect(&session_.player(), &Player::fellBehind, this,
            [error](Duration lag) { error(translated(lagWarning(lag))); });
    connect(&session_, &Session::modeChanged, this, [this] {
        notice_->hide();
        if (!session_.player().live()) return;
        notice_->hint(
            tr("Live: the same code runs on real Redis, in real time. The run starts again from zero, and "
               "cannot be paused or sped up."));
    });
    connect(&classroom.files(), &Files::saved, this,
            [this](const QString& path) { notice_->hint(tr("Saved as %1.").arg(path)); });
    connect(&session_, &Session::opened, this, [this] {
        const Scenario& scenario = session_.scenario();
        notice_->hide();
        if (!scenario.description.empty()) notice_->hint(session_.shown(scenario.description).left(500));
    });
    connect(&session_.player(), &Player::reachedPause, this, [this] {
        if (classroom_.hasStage()) return;
        notice_->hint(session_.player().live()
                          ? tr("The live run has ended. Press Space to run it again.")
                          : tr("The scenario ends here. Press Space to go on, or R to start again."));
    });
    connect(&session_, &Session::switchedOn, this, [this](std::string_view key) {
        const DefenseKind& kind = *findByKey(allDefenses(), key);
        if (!kind.midRunNote.empty()) notice_->hint(translated(kind.midRunNote));
    });
}

}  // namespace cachestorm::ui
