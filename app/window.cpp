#include <QFile>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

#include "app/commands.h"
#include "app/qt_application.h"
#include "core/scenario/built_in.h"
#include "core/scenario/reader.h"
#include "ui/save_file.h"
#include "ui/window/main_window.h"

namespace cachestorm::app {
namespace {

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

ExitStatus openWindow(const std::string& file) {
    // A mistake on the command line is answered there, before any window opens.
    auto trace = file.empty() ? nullptr : loadScenario(file).world.recorded;
    if (!hasDisplay())
        throw std::runtime_error("There is no display for the window. The subcommands need none: see --help.");

    const QtApplication application;
    QSettings store;
    const QSize screen = QApplication::primaryScreen()->availableSize();
    ui::MainWindow window(
        ui::Preferences::load(store), screen,
        ui::toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "cachestorm");
    if (file.empty()) {
        window.files().openBuiltIn(kDefaultScenario);
        window.classroom().welcome();
    } else {
        window.files().open(QFile::decodeName(file.c_str()), std::move(trace));
    }
    window.showMaximized();
    window.offerUnsavedWork();
    QApplication::exec();
    window.preferences().save(store);
    return ExitStatus::Done;
}

}  // namespace

void addWindowCommand(CLI::App& program, Action& action) {
    auto file = std::make_shared<std::string>();
    program.add_option("FILE", *file, "A scenario file, or the name of a built-in one, to open in the window");
    action = [file] { return openWindow(*file); };
}

}  // namespace cachestorm::app
