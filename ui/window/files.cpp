#include "ui/window/files.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "core/scenario/built_in.h"
#include "core/scenario/reader.h"
#include "core/scenario/writer.h"
#include "ui/look/words.h"
#include "ui/save_file.h"
#include "ui/session/patient_reading.h"

namespace cachestorm::ui {

Files::Files(Session& session, QWidget& window) : session_(session), window_(window) {
    // Editors write in several steps, and often put a new file in the old one's place.
    diskSettled_.setSingleShot(true);
    diskSettled_.setInterval(200ms);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &diskSettled_, qOverload<>(&QTimer::start));
    connect(&diskSettled_, &QTimer::timeout, this, &Files::followDisk);
}

void Files::adopt(const QString& path, std::string text) {
    if (!watcher_.files().isEmpty()) watcher_.removePaths(watcher_.files());
    path_ = path;
    text_ = std::move(text);
    if (path.isEmpty()) return;
    watcher_.addPath(path);
    Q_EMIT used(path);
}

std::optional<std::string> Files::textOnDisk() const {
    try {
        return readText(toPath(path_));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Files::followDisk() {
    const auto text = textOnDisk();
    if (!text) return;
    // Dialogs refer to the scenario that is open.
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
        return diskSettled_.start();
    watcher_.addPath(path_);
    if (text == text_) return;
    if (session_.modified())
        return Q_EMIT failed(tr("%1 has changed on disk. It was not reloaded, as you have unsaved work.").arg(path_));
    open(QString(path_));
}

std::optional<Files::Loaded> Files::load(const QString& fileOrName, std::shared_ptr<const RecordedTraffic> known) {
    if (!known) known = session_.scenario().world.recorded;
    try {
        return readPatiently(&window_, [source = toPath(fileOrName).string(), known](const std::stop_token& stop) {
            const std::string text = scenarioText(source);
            return Loaded{text, parseScenario(text, source, {}, known, stop)};
        });
    } catch (const InputError& error) {
        Q_EMIT failed(translated(error));
        return std::nullopt;
    }
}

bool Files::open(const QString& fileOrName, std::shared_ptr<const RecordedTraffic> known) {
    auto loaded = load(fileOrName, std::move(known));
    if (!loaded) return false;
    const QFileInfo file(fileOrName);
    adopt(file.isFile() ? file.absoluteFilePath() : QString(), std::move(loaded->text));
    session_.open(std::move(loaded->scenario), !file.exists() || file.isDir());
    return true;
}

void Files::openBuiltIn(std::string_view name) {
    openBuiltIn(parseScenario(textNamed(builtInScenarios(), name), std::string(name)));
}

void Files::openBuiltIn(Scenario scenario) {
    adopt({}, {});
    session_.open(std::move(scenario), true);
}

bool Files::openUnsaved(const QString& path) {
    auto loaded = load(path, {});
    if (!loaded) return false;
    openBuiltIn(std::move(loaded->scenario));
    session_.markUnsaved();
    return true;
}

void Files::chooseAndOpen() {
    if (!mayDiscard()) return;
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a scenario"), QFileInfo(path_).path(),
                                                      tr("Scenarios (*.toml);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

bool Files::save() {
    if (path_.isEmpty()) return saveAs();
    const QString loss = lossOnSaving();
    if (loss.isEmpty()) return write(path_);
    QMessageBox question(QMessageBox::Question, tr("Save"), loss, QMessageBox::Cancel, &window_);
    auto* copy = question.addButton(tr("Save as a new file…"), QMessageBox::AcceptRole);
    const auto* replace = question.addButton(tr("Replace it"), QMessageBox::DestructiveRole);
    question.setDefaultButton(copy);
    question.exec();
    if (question.clickedButton() == copy) return saveAs();
    return question.clickedButton() == replace && write(path_);
}

QString Files::askWhere(const QString& title, const QString& suggested) {
    const QString suffix = QFileInfo(suggested).suffix();
    // Never a dialog's child, as that may close while this waits.
    QFileDialog dialog(&window_, title, suggested, tr("%1 files (*.%2);;All files (*)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool Files::saveAs() {
    const QString path = askWhere(tr("Save the scenario"), path_.isEmpty() ? "scenario.toml" : path_);
    return !path.isEmpty() && write(path);
}

bool Files::store(const QString& path, const std::string& bytes) {
    try {
        saveFile(toPath(path), bytes);
        Q_EMIT saved(path);
        return true;
    } catch (const Error& error) {
        Q_EMIT failed(translated(error));
        return false;
    }
}

QString Files::exportAs(const QString& title, const QString& suggested, const std::string& bytes) {
    const QString path = askWhere(title, suggested);
    return !path.isEmpty() && store(path, bytes) ? path : QString();
}

bool Files::saveAndOpen(const std::string& text) {
    const QString path = exportAs(tr("Save the scenario"), "scenario.toml", text);
    return !path.isEmpty() && open(path);
}

QString Files::lossOnSaving() const {
    if (textOnDisk().value_or(text_) != text_) return tr("This file has changed on disk since it was opened.");
    // Any other # is inside a name or a description, and would be written again.
    const bool hasComments =
        std::ranges::count(text_, '#') > std::ranges::count(toToml(session_.saved(), toPath(path_).parent_path()), '#');
    return hasComments ? tr("Saving over this file removes the comments in it.") : QString();
}

void Files::exportCsv(const QString& suggested, const std::string& csv) {
    // Without the mark, Excel does not take it for UTF-8.
    exportAs(tr("Save the data"), suggested, "\xEF\xBB\xBF" + csv);
}

bool Files::write(const QString& path) {
    std::string text = toToml(session_.document().replayable(session_.player().furthest()), toPath(path).parent_path());
    if (!store(path, text)) return false;
    adopt(path, std::move(text));
    session_.markSaved();
    return true;
}

bool Files::mayDiscard() {
    if (!session_.modified()) return true;
    const auto answer =
        QMessageBox::question(&window_, tr("Unsaved work"), tr("Save what you have done, so that it can be replayed?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

}  // namespace cachestorm::ui
