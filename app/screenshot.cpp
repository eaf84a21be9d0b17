#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands.h"
#include "app/qt_application.h"
#include "core/scenario/names.h"
#include "core/scenario/reader.h"
#include "core/scenario/size_check.h"
#include "core/scenario/value_text.h"
#include "ui/look/words.h"
#include "ui/save_file.h"
#include "ui/window/main_window.h"
#include "ui/window/notice.h"

namespace cachestorm::app {
namespace {

struct Options {
    std::string file;
    std::string output;
    std::optional<std::string> at;
    std::string size = "1920x1080";
    std::string theme = "light";
    std::string language = "en";
    std::vector<std::string> charts;
    bool compare = false;
    bool inspector = false;
};

QSize parseSize(const std::string& text) {
    const auto match =
        QRegularExpression(R"(^\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*$)").match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.expandedTo(ui::MainWindow::kSmallest).boundedTo({7680, 4320}) == size) return size;
    throw InputError(
        {}, {Text::tr("{0} cannot be {1}."), "--size", inQuotes(text)},
        {Text::tr("Choose a value from {0} to {1}."),
         fmt::format("{}x{}", ui::MainWindow::kSmallest.width(), ui::MainWindow::kSmallest.height()), "7680x4320"});
}

ui::Preferences preferencesFrom(const Options& options) {
    const auto choose = [](const char* option, const std::string& typed, const std::vector<std::string_view>& names) {
        return ui::toQString(names[matchName(typed, names, Text::tr("Unknown value {0}."), {option})]);
    };
    std::vector<std::string_view> languages;
    languages.reserve(ui::kLanguages.size());
    for (const auto& language : ui::kLanguages) languages.emplace_back(language.code);
    // "en_US" and "zh-CN" name the same languages.
    const QLocale locale(QString::fromStdString(options.language));
    const std::string language = locale.language() == QLocale::English ? "en"
                                 : locale.name() == "zh_CN"            ? "zh_CN"
                                                                       : options.language;

    ui::Preferences preferences;
    preferences.scheme =
        choose("--theme", options.theme, {"light", "dark"}) == "dark" ? ui::Scheme::Dark : ui::Scheme::Light;
    preferences.language = choose("--language", language, languages);
    if (!options.charts.empty()) preferences.chartRows.clear();
    for (const auto& chart : options.charts)
        preferences.chartRows << choose("--charts", chart, keysOf(ui::allChartRows()));
    preferences.compare = options.compare;
    preferences.inspector = options.inspector;
    return preferences;
}

void save(const QPixmap& picture, const std::string& path) {
    const QByteArray suffix = QFileInfo(QString::fromStdString(path)).suffix().toLower().toUtf8();
    QBuffer bytes;
    picture.save(&bytes, QImageWriter::supportedImageFormats().contains(suffix) ? suffix.constData() : "png");
    ui::saveFile(path, bytes.data().toStdString());
}

ExitStatus screenshot(const Options& options) {
    const Scenario scenario = loadScenario(options.file);
    Parameter moment = momentParam();
    moment.key = "--at";
    const Time at = options.at ? std::get<Duration>(parseValue(moment, *options.at, {}).value()) : scenario.duration;
    checkWork(scenario, at, {options.file});
    const QSize size = parseSize(options.size);
    const ui::Preferences preferences = preferencesFrom(options);

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    const QtApplication application;
    ui::MainWindow window(preferences, size);
    window.files().open(QFile::decodeName(options.file.c_str()), scenario.world.recorded);
    ui::Player& player = window.session().player();
    player.runTo(at);
    window.show();
    while (!player.settled()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (const QString error = window.notice().standingError(); !error.isEmpty())
        throw std::runtime_error(error.toStdString());
    window.notice().hide();
    QApplication::processEvents();
    save(window.grab(), options.output);
    return ExitStatus::Done;
}

}  // namespace

void addScreenshotCommand(CLI::App& program, Action& action) {
    auto options = std::make_shared<Options>();
    auto* command = program.add_subcommand("screenshot", "Save a picture of the window at one moment of a scenario");
    command->add_option("FILE", options->file, "A scenario file, or the name of a built-in one")->required();
    command->add_option("-o,--output", options->output, "The picture to write")->type_name("OUT.png")->required();
    command->add_option("--at", options->at, "The moment, such as 20s (default: the end)")->type_name("TIME");
    command->add_option("--size", options->size, "In pixels")->type_name("WxH")->capture_default_str();
    command->add_option("--theme", options->theme, "light or dark")->capture_default_str();
    command->add_option("--language", options->language, "en or zh_CN")->capture_default_str();
    command
        ->add_option("--charts", options->charts,
                     fmt::format("Chart rows, from {}", fmt::join(keysOf(ui::allChartRows()), ",")))
        ->delimiter(',')
        ->allow_extra_args(false);
    command->add_flag("--inspector", options->inspector, "Show each panel's inspector");
    command->add_flag("--compare", options->compare, "Show the overlay and the table instead of the panels");
    command->callback([options, &action] { action = [options] { return screenshot(*options); }; });
}

}  // namespace cachestorm::app
