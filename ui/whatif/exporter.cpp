#include "ui/whatif/exporter.h"

#include <sstream>

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QSvgGenerator>

#include "core/output/formats.h"
#include "core/output/html_report.h"
#include "core/runtime/parallel.h"
#include "core/scenario/size_check.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

/// At twice the screen's size, to stay sharp on a slide.
QImage imageOf(QWidget& widget) {
    QImage image(widget.size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(widget.palette().window().color());
    widget.render(&image);
    return image;
}

std::string pngOf(QWidget& widget) {
    QBuffer bytes;
    imageOf(widget).save(&bytes, "png");
    return bytes.data().toStdString();
}

std::string svgOf(QWidget& widget) {
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setViewBox(widget.rect());
    svg.setResolution(widget.logicalDpiX());
    QPainter painter(&svg);
    widget.render(&painter);
    painter.end();
    return bytes.data().toStdString();
}

}  // namespace

void Exporter::addPictureActions(QMenu& menu, const std::function<QWidget*()>& picture) {
    menu.addAction(tr("Copy as a picture"), this,
                   [picture] { QGuiApplication::clipboard()->setImage(imageOf(*picture())); });
    menu.addAction(tr("Save as PNG…"), this,
                   [this, picture] { files_.exportAs(tr("Save a picture"), "chart.png", pngOf(*picture())); });
    menu.addAction(tr("Save as SVG…"), this,
                   [this, picture] { files_.exportAs(tr("Save a picture"), "chart.svg", svgOf(*picture())); });
}

void Exporter::rerun(Product product) {
    if (session_.player().live())
        return Q_EMIT hinted(
            tr("A live run cannot be repeated exactly. Save the scenario, and use: cachestorm run --live --report"));
    Q_EMIT hinted(tr("Running the scenario to its end…"));
    job_.start(
        [product,
         scenario = session_.document().replayable(session_.player().furthest())](const std::stop_token& stop) {
            checkWork(scenario, scenario.duration, {});
            checkSeries(scenario, {});
            RunResult result = runScenario(scenario, {allCores(), true, stop});
            std::ostringstream csv;
            if (product == Product::Data) writeCsv(csv, result);
            return std::tuple(scenario, std::move(result), csv.str());
        },
        [this, product](const std::tuple<Scenario, RunResult, std::string>& made) {
            const auto& [scenario, result, csv] = made;
            if (product == Product::Data) return files_.exportCsv("data.csv", csv);
            files_.exportAs(
                tr("Save the report"), "report.html",
                htmlReport(scenario, result, [](const Message& message) { return translated(message).toStdString(); }));
        },
        [this](const std::exception_ptr& error) { Q_EMIT files_.failed(translated(error)); });
}

}  // namespace cachestorm::ui
