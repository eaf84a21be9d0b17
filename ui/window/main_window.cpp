#include "ui/window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>

#include "core/scenario/built_in.h"
#include "ui/compare/compare_view.h"
#include "ui/editor/scenario_editor.h"
#include "ui/forms/settings_form.h"
#include "ui/live/mode_selector.h"
#include "ui/look/controls.h"
#include "ui/look/words.h"
#include "ui/microscope/microscope_dialog.h"
#include "ui/panel/inspector.h"
#include "ui/panel/panels_view.h"
#include "ui/teach/learn_menu.h"
#include "ui/teach/sheet.h"
#include "ui/whatif/what_if_menu.h"
#include "ui/window/announcer.h"
#include "ui/window/notice.h"
#include "ui/window/toolbars.h"

namespace cachestorm::ui {

MainWindow::MainWindow(Preferences preferences, QSize size, const std::filesystem::path& dataFolder)
    : preferences_(std::move(preferences)),
      sync_(session_),
      files_(session_, *this),
      launcher_(session_),
      exporter_(session_, files_),
      classroom_(sync_, files_, preferences_, dataFolder.empty() ? dataFolder : dataFolder / "progress.sqlite"),
      recovery_(session_, dataFolder.empty() ? "" : QFile::decodeName((dataFolder / "unsaved").c_str()),
                [this] { return !classroom_.hasStage(); }) {
    setWindowIcon(QIcon(":/cachestorm.svg"));
    resize(size);
    // Below its layout's own minimum, so that a large font can never keep the window from shrinking.
    setMinimumSize(kSmallest);
    QApplication::setStyle("Fusion");
    files_.openBuiltIn(kDefaultScenario);
    buildWindow();

    connect(&session_, &Session::panelsChanging, this, &MainWindow::dropView);
    connect(&session_, &Session::panelsChanged, this, &MainWindow::buildView);
    connect(&session_, &Session::changed, this, &MainWindow::followSession);
    connect(&session_, &Session::opened, this, [this] { session_.player().setPlaying(true); });
    connect(&files_, &Files::used, this, [this](const QString& path) {
        constexpr int kRecentFiles = 10;
        preferences_.recentFiles.removeAll(path);
        built_.recentFiles = preferences_.recentFiles =
            QStringList{path} + preferences_.recentFiles.mid(0, kRecentFiles - 1);
    });
    setAcceptDrops(true);
    connectCharts();
    new Announcer(classroom_, exporter_, notice_, this);

    // One click can change an activity several times, and its sheet may be the sender.
    classroomChanged_.setSingleShot(true);
    connect(&classroom_, &Classroom::changed, &classroomChanged_, qOverload<>(&QTimer::start));
    connect(&classroomChanged_, &QTimer::timeout, this, &MainWindow::followClassroom);
    resizeSettled_.setSingleShot(true);
    resizeSettled_.setInterval(150ms);
    connect(&resizeSettled_, &QTimer::timeout, this, &MainWindow::applyPreferences);
}

MainWindow::~MainWindow() {
    // Before the session that they refer to.
    delete centralWidget();
    delete menuWidget();
}

void MainWindow::connectCharts() {
    connect(&sync_, &ChartSync::momentChosen, this, &MainWindow::followRequest);
    connect(&sync_, &ChartSync::eventChosen, this, [this](std::size_t event) {
        (new ScenarioEditor(session_, files_, {ScenarioEditor::Part::Event, event}, this))->open();
    });
    connect(&sync_, &ChartSync::menuWanted, this, [this](QWidget* chart, const QPoint& where) {
        auto* menu = new QMenu(chart);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        exporter_.addPictureActions(*menu, [chart] { return chart; });
        menu->popup(where);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const auto urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, as the other program waits for the drop to end.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (files_.mayDiscard()) files_.open(path);
    });
}

/// Type grows with the window, to be read from the back of a room.
int MainWindow::fittingFontSize() const {
    const int columns = preferences_.presenting ? 94 : 112;
    const int lines = preferences_.presenting ? 50 : 64;
    return std::clamp(std::min(width() / columns, height() / lines), std::min(12, width() / 100), 48);
}

void MainWindow::applyPreferences() {
    // Open sheets and dialogs belong to the widgets that would be replaced.
    if (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr)
        return resizeSettled_.start();
    if (preferences_.scheme != built_.scheme || preferences_.language != built_.language ||
        preferences_.presenting != built_.presenting || fittingFontSize() != em())
        return buildWindow();
    if (preferences_.settingsPane != built_.settingsPane) buildSettingsPane();
    built_.settingsPane = preferences_.settingsPane;
    if (preferences_ != built_) buildView();
    built_ = preferences_;
}

void MainWindow::buildWindow() {
    const QString standingError = notice_ != nullptr ? notice_->standingError() : QString();
    delete centralWidget();
    delete menuWidget();
    settingsPane_ = sheet_ = nullptr;
    built_ = preferences_;
    QFont font = QApplication::font();
    font.setPixelSize(fittingFontSize());
    QApplication::setFont(font);
    applyLanguage(preferences_.language.isEmpty() ? QLocale::system() : QLocale(preferences_.language));
    applyTheme(preferences_.scheme);
    sync_.rebuildMarks();

    auto* commands = commands_ = new Commands(sync_, files_, launcher_, preferences_);
    commands->setFont(font);
    new ModeSelector(session_, files_, *commands);
    auto* learn = new LearnMenu(classroom_, preferences_.presenting, commands);
    commands->addFeatureMenu(new WhatIfMenu(session_, files_, exporter_, [this] { return view_->widget(); }, commands));
    commands->addFeatureMenu(learn);
    connect(learn, &LearnMenu::presentingToggled, this, &MainWindow::togglePresenting, Qt::QueuedConnection);
    setMenuBar(commands);
    connect(commands, &Commands::preferencesChanged, this, &MainWindow::applyPreferences, Qt::QueuedConnection);

    auto* central = new QWidget;
    // Takes the focus at the start and on a click, so that keys are shortcuts until the user tabs to a control.
    central->setFocusPolicy(Qt::ClickFocus);
    body_ = new QWidget;
    view_ = makeScrolling(new QWidget);
    auto* bodyRow = new QHBoxLayout(body_);
    bodyRow->setContentsMargins({});
    bodyRow->setSpacing(em(0.6));
    bodyRow->addWidget(view_, 1);
    auto* below = new QVBoxLayout;
    below->setContentsMargins(em(0.6), em(0.6), em(0.6), em(0.6));
    below->setSpacing(em(0.6));
    below->addWidget(body_, 1);
    below->addWidget(new BottomBar(sync_, *commands, learn->pane));
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TopBar(session_, *commands, launcher_, preferences_.presenting));
    column->addLayout(below, 1);
    notice_ = new Notice(body_);
    setCentralWidget(central);

    buildSettingsPane();
    buildSheet();
    buildView();
    central->setFocus();
    if (!standingError.isEmpty()) notice_->error(standingError);
}

void MainWindow::dropView() {
    centralWidget()->setFocus();
    delete view_->takeWidget();
}

void MainWindow::buildView() {
    dropView();
    QWidget* content = nullptr;
    if (preferences_.compare) {
        content = new CompareView(sync_, preferences_.rows());
    } else {
        content = new PanelsView(sync_, preferences_.rows(), preferences_.inspector);
    }
    content->setObjectName("content");
    view_->setWidget(content);
    followSession();
}

void MainWindow::buildSettingsPane() {
    centralWidget()->setFocus();
    delete std::exchange(settingsPane_, nullptr);
    if (!preferences_.settingsPane) return;
    auto* form = new SettingsForm(session_, std::nullopt);
    form->setContentsMargins(em(0.4), em(0.4), em(0.4), em(0.4));
    settingsPane_ = makeCard();
    settingsPane_->setFixedWidth(std::max(em(25), form->minimumSizeHint().width() + em(2.5)));
    auto* inside = new QVBoxLayout(settingsPane_);
    inside->setContentsMargins(em(0.4), em(0.4), em(0.2), em(0.4));
    inside->addWidget(makeScrolling(form));
    body_->layout()->addWidget(settingsPane_);
    notice_->raise();
}

void MainWindow::buildSheet() {
    if (sheet_ != nullptr && sheet_->isAncestorOf(focusWidget())) centralWidget()->setFocus();
    delete std::exchange(sheet_, nullptr);
    if (classroom_.activity() == nullptr) return;
    sheet_ = new Sheet(classroom_);
    static_cast<QBoxLayout*>(body_->layout())->insertWidget(0, sheet_);
    sheet_->show();
    notice_->raise();
}

void MainWindow::followClassroom() {
    commands_->showPreferences();
    applyPreferences();
    buildSheet();
}

void MainWindow::togglePresenting() {
    preferences_.presenting = !preferences_.presenting;
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, preferences_.presenting));
    applyPreferences();
}

void MainWindow::followRequest(std::size_t panel, Time moment) {
    if (session_.player().live())
        return notice_->hint(tr("Following a request replays the run, which only the simulated mode can do."));
    session_.player().setPlaying(false);
    (new MicroscopeDialog(session_, panel, moment, this))->open();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && preferences_.presenting) return togglePresenting();
    QMainWindow::keyPressEvent(event);
}

void MainWindow::followSession() {
    const QString name =
        files_.path().isEmpty() ? session_.shown(session_.scenario().name) : QFileInfo(files_.path()).fileName();
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] – Cachestorm");
    setWindowModified(session_.modified());
    const bool inspecting = preferences_.inspector && !preferences_.compare;
    session_.player().inspect(inspecting ? std::optional(Inspector::horizonFor(session_)) : std::nullopt);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(classroom_.mayDiscard());
    // That gives the learner's own charts back, to be kept.
    if (event->isAccepted()) classroom_.leave();
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    if (fittingFontSize() != em()) resizeSettled_.start();
}

bool MainWindow::event(QEvent* event) {
    // The space bar presses the button that the user has tabbed to, and otherwise pauses.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(focusWidget()) != nullptr) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

}  // namespace cachestorm::ui
