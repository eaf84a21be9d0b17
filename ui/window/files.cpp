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

namespace cachestorm::ui {

bool Files::open(const QString& fileOrName) {
    try {
        Scenario scenario = loadScenario(QFile::encodeName(fileOrName).toStdString());
        const QFileInfo file(fileOrName);
        const bool builtIn = !file.exists() || file.isDir();
        path_ = file.isFile() ? file.absoluteFilePath() : QString();
        session_.open(std::move(scenario), builtIn);
        return true;
    } catch (const InputError& error) {
        Q_EMIT failed(translated(error));
        return false;
    }
}

void Files::openBuiltIn(std::string_view name) {
    openBuiltIn(parseScenario(textNamed(builtInScenarios(), name), std::string(name)));
}

void Files::openBuiltIn(Scenario scenario) {
    path_.clear();
    session_.open(std::move(scenario), true);
}

void Files::chooseAndOpen() {
    if (!mayDiscard()) return;
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a scenario"), QFileInfo(path_).path(),
                                                      tr("Scenarios (*.toml);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

bool Files::save() {
    if (path_.isEmpty()) return saveAs();
    if (!wouldDropComments()) return write(path_);
    QMessageBox question(QMessageBox::Question, tr("Save"), tr("Saving over this file removes the comments in it."),
                         QMessageBox::Cancel, &window_);
    auto* copy = question.addButton(tr("Save as a new file…"), QMessageBox::AcceptRole);
    const auto* replace = question.addButton(tr("Replace it"), QMessageBox::DestructiveRole);
    question.setDefaultButton(copy);
    question.exec();
    if (question.clickedButton() == copy) return saveAs();
    return question.clickedButton() == replace && write(path_);
}

QString Files::askWhere(const QString& title, const QString& suggested) {
    const QString suffix = QFileInfo(suggested).suffix();
    QWidget* modal = QApplication::activeModalWidget();
    QFileDialog dialog(modal != nullptr ? modal : &window_, title, suggested,
                       tr("%1 files (*.%2);;All files (*)").arg(suffix.toUpper(), suffix));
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

bool Files::wouldDropComments() const {
    try {
        const std::string text = scenarioText(QFile::encodeName(path_).toStdString());
        // Any other # is inside a name or a description, and would be written again.
        return std::ranges::count(text, '#') > std::ranges::count(toToml(parseScenario(text, {})), '#');
    } catch (const InputError&) {
        // Someone is editing it by hand, unless it is simply gone.
        return QFile::exists(path_);
    }
}

bool Files::write(const QString& path) {
    if (!store(path, toToml(session_.document().replayable(session_.player().furthest())))) return false;
    path_ = path;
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
