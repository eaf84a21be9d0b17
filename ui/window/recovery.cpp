#include "ui/window/recovery.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QUuid>

#include "core/scenario/writer.h"
#include "ui/save_file.h"

namespace cachestorm::ui {

Recovery::Recovery(Session& session, const QString& folder, std::function<bool()> worthKeeping)
    : session_(session),
      folder_(folder),
      path_(folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".toml"),
      worthKeeping_(std::move(worthKeeping)),
      lock_(path_ + ".lock") {
    if (folder.isEmpty()) return;
    due_.setSingleShot(true);
    due_.setInterval(1s);
    connect(&due_, &QTimer::timeout, this, &Recovery::keep);
    connect(&session, &Session::changed, this, [this] {
        if (!due_.isActive()) due_.start();
    });
}

Recovery::~Recovery() {
    if (lock_.isLocked()) QFile::remove(path_);
}

void Recovery::keep() {
    if (!session_.modified() || !worthKeeping_()) {
        QFile::remove(path_);
        return;
    }
    if (!lock_.isLocked() && !(QDir().mkpath(folder_) && lock_.tryLock())) return;
    try {
        saveFile(toPath(path_), toToml(session_.document().replayable(session_.player().furthest())));
    } catch (const EnvironmentError&) {
        // The work itself is still in the window, and saving it will say what is wrong.
    }
}

bool Recovery::offer(Files& files, QWidget* window) {
    if (folder_.isEmpty()) return false;
    for (const auto& copy : QDir(folder_).entryInfoList({"*.toml"}, QDir::Files, QDir::Time)) {
        QLockFile owner(copy.filePath() + ".lock");
        owner.setStaleLockTime(0);
        if (!owner.tryLock()) continue;
        QMessageBox question(QMessageBox::Question, tr("Unsaved work"),
                             tr("Cachestorm ended without saving what you had done. Open it again?"),
                             QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, window);
        question.button(QMessageBox::Cancel)->setText(tr("Later"));
        const auto answer = question.exec();
        if (answer == QMessageBox::Discard) QFile::remove(copy.filePath());
        if (answer != QMessageBox::Open || !files.openUnsaved(copy.filePath())) return false;
        keep();
        if (QFile::exists(path_)) QFile::remove(copy.filePath());
        return true;
    }
    return false;
}

}  // namespace cachestorm::ui
