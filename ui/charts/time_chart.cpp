#include "ui/charts/time_chart.h"

#include <numeric>

#include <QBoxLayout>
#include <QChart>
#include <QHelpEvent>
#include <QTimer>
#include <QToolTip>

#include "core/output/drawing.h"
#include "ui/charts/annotations.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

TimeChart::TimeChart(ChartSync& sync, const ChartRow& row, std::optional<std::size_t> panel, Place place)
    : sync_(sync), row_(row), panel_(panel), place_(place), chart_(new QChart), series_(*chart_) {
    setObjectName(toQString(row.key));
    setAccessibleName(translated(row.title));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(chart_);
    setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    setRenderHint(QPainter::Antialiasing);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    auto* turn = new QTimer(this);
    turn->setSingleShot(true);
    turn->setTimerType(Qt::PreciseTimer);
    connect(turn, &QTimer::timeout, this, &TimeChart::refresh);
    connect(&sync, &ChartSync::changed, this, [this, turn] {
        if (!sync_.takingTurns()) return refresh();
        const auto number = panel_ ? place_.row * sync_.session().panelCount() + *panel_ : place_.row;
        if (!turn->isActive()) turn->start(14ms * static_cast<int>(number % 4));
    });
    connect(&sync, &ChartSync::cursorMoved, this, [this](std::optional<Time> from) {
        viewport()->update(titleRow());
        for (const auto time : {from, sync_.cursor()}) {
            if (time) viewport()->update(cursorStrip(*time));
        }
    });
}

void TimeChart::addColumn(QBoxLayout& column, ChartSync& sync, const std::vector<const ChartRow*>& rows,
                          std::optional<std::size_t> panel) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        auto* chart = new TimeChart(sync, *rows[row], panel, {row, row + 1 == rows.size()});
        // Stretch shares out whole heights, so a chart with more around its plot gets more.
        column.addWidget(chart, chart->margins().top() + chart->margins().bottom() + em(6));
    }
}

QMargins TimeChart::margins() const {
    return {em(3.9), em(place_.first() ? 3.0 : 2.1), 1, em(place_.last ? 1.6 : 0.6)};
}

QSize TimeChart::minimumSizeHint() const {
    return QSize(em(12), em(2.2)).grownBy(margins());
}

std::vector<std::size_t> TimeChart::panels() const {
    if (panel_) return {*panel_};
    std::vector<std::size_t> all(sync_.session().panelCount());
    std::ranges::iota(all, 0);
    return all;
}

QColor TimeChart::colorOfPanel(std::size_t panel) const {
    return theme().panel(sync_.session().colorIndex(panel));
}

void TimeChart::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(rect());
    chart_->resize(size());
    refresh();
}

void TimeChart::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    refresh();
}

void TimeChart::refresh() {
    if (!isVisible()) return;
    const Player& player = sync_.session().player();
    plot_ = {rect().marginsRemoved(margins()), sync_.page(), row_.scale, sync_.top(row_)};
    drawnUntil_ = panel_ ? player.history(*panel_).reached() : player.reached();
    legend_.clear();
    series_.begin(plot_);
    if (panel_) {
        addOwnSeries(*panel_);
    } else {
        addOverlaidSeries();
    }
    series_.end();
    if (panel_) setAccessibleDescription(headline(*panel_).figure);
    viewport()->update();
}

void TimeChart::addOwnSeries(std::size_t panel) {
    for (const auto& trace : row_.traces) {
        const bool drawn = series_.add(sync_.session().player().history(panel), trace, colorOfPanel(panel));
        if (drawn && !trace.label.empty()) legend_.push_back(&trace);
    }
}

void TimeChart::addOverlaidSeries() {
    static const Trace kWaiting{Signal::Queue, Trace::Shape::Band, Ink::Own, Text::tr("waiting")};
    const auto all = panels();
    for (const auto panel : all) {
        const History& history = sync_.session().player().history(panel);
        // Without its queue, an overloaded database would look like one that copes.
        if (row_.showsCapacity && series_.add(history, kWaiting, colorOfPanel(panel))) legend_ = {&kWaiting};
        series_.add(history, {row_.lead, Trace::Shape::Line}, colorOfPanel(panel),
                    em(0.35) * drawing::extraWidth(panel, all.size()));
    }
}

Headline TimeChart::headline(std::size_t panel) const {
    const History& history = sync_.session().player().history(panel);
    const auto latest = std::min(history.endInterval(), plot_.page.end() / kInterval) - 1;
    const Reading* reading = history.reading(sync_.cursor() ? *sync_.cursor() / kInterval : latest);
    if (reading == nullptr) return {countText(NAN)};
    return row_.headline(sync_.cursor() ? reading->plotted : reading->second);
}

bool TimeChart::viewportEvent(QEvent* event) {
    switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseMove: {
            const double x = static_cast<QMouseEvent*>(event)->position().x();
            const bool overData = x >= plot_.area.left() &&
                                  plot_.timeAt(x) < std::min(plot_.page.end(), drawnUntil_ / kInterval * kInterval);
            viewport()->setCursor(overData ? Qt::PointingHandCursor : Qt::ArrowCursor);
            sync_.setCursor(overData ? std::optional(plot_.timeAt(x)) : std::nullopt);
            return true;
        }
        case QEvent::MouseButtonRelease:
            if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton && sync_.cursor())
                Q_EMIT sync_.momentChosen(panel_.value_or(0), *sync_.cursor());
            return true;
        case QEvent::ContextMenu:
            Q_EMIT sync_.menuWanted(this, static_cast<QContextMenuEvent*>(event)->globalPos());
            return true;
        case QEvent::Leave: sync_.setCursor(std::nullopt); break;
        case QEvent::ToolTip: {
            const auto* help = static_cast<QHelpEvent*>(event);
            QToolTip::showText(help->globalPos(),
                               titleRow().contains(help->pos()) ? plainTip(translated(row_.help)) : QString(), this,
                               titleRow());
            return true;
        }
        case QEvent::Wheel: event->ignore(); return false;
        default: break;
    }
    return QGraphicsView::viewportEvent(event);
}

std::vector<const Mark*> TimeChart::visibleMarks() const {
    std::vector<const Mark*> visible;
    for (const auto& mark : sync_.marks()) {
        const bool ours = !mark.panel || !panel_ || mark.panel == panel_;
        if (ours && mark.end >= plot_.page.start && mark.at <= plot_.page.end()) visible.push_back(&mark);
    }
    return visible;
}

void TimeChart::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(exposed, theme().card);
    drawValueGrid(*painter, plot_);
    const auto marks = visibleMarks();
    drawMarkBands(*painter, plot_, marks, drawnUntil_);
    if (place_.first()) drawMarkLabels(*painter, plot_, marks, drawnUntil_);
    if (place_.last) drawTimeLabels(*painter, plot_);
    if (exposed.intersects(titleRow())) drawTitleRow(*painter);
    series_.drawBands(*painter);
    painter->restore();
}

void TimeChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    if (row_.showsCapacity) {
        for (const auto panel : panels())
            drawCapacity(*painter, plot_, sync_.session().player().history(panel), panel == panels().front());
    }
    if (sync_.cursor()) drawCursor(*painter);
    if (sync_.pointsAt(row_, panel_)) {
        painter->setPen(QPen(theme().text, em(0.17)));
        painter->drawRect(plot_.area.adjusted(-1, -2, -1, 2));
    }
    painter->restore();
}

QRect TimeChart::titleRow() const {
    return {0, 0, width(), em(1.7)};
}

void TimeChart::drawTitleRow(QPainter& painter) const {
    const int room = drawFigures(painter) - em(0.6);
    QRect pen = titleRow();
    const auto write = [&](const QString& text) {
        painter.drawText(pen, Qt::AlignVCenter, text);
        pen.setLeft(pen.left() + painter.fontMetrics().horizontalAdvance(text) + em(0.7));
    };
    painter.setPen(theme().text);
    const bool pointedAt = sync_.pointsAt(row_, panel_);
    painter.setFont(scaledFont(1, pointedAt));
    write(painter.fontMetrics().elidedText((pointedAt ? "▶ " : "") + translated(row_.title), Qt::ElideRight, room));
    painter.setFont(scaledFont(0.85));
    painter.setPen(theme().muted);
    for (const Trace* trace : legend_) {
        const QString label = translated(trace->label);
        if (pen.left() + em(1.1) + painter.fontMetrics().horizontalAdvance(label) > room) break;
        const int thickness = trace->isLine() ? 1 : em(0.8);
        const QColor own = panel_ ? colorOfPanel(*panel_) : theme().text;
        for (const QBrush& brush : brushesOf(*trace, own, painter))
            painter.fillRect(QRect(pen.left(), pen.center().y() + 1 - thickness / 2, em(0.8), thickness), brush);
        pen.setLeft(pen.left() + em(1.1));
        write(label);
    }
}

int TimeChart::drawFigures(QPainter& painter) const {
    QRect pen = titleRow();
    const auto write = [&](const QString& text, const QFont& font, const QColor& color) {
        painter.setFont(font);
        const int width = painter.fontMetrics().horizontalAdvance(text);
        if (text.isEmpty() || pen.right() - width < em(7)) return;
        painter.setPen(color);
        painter.drawText(pen, Qt::AlignVCenter | Qt::AlignRight, text);
        pen.setRight(pen.right() - width - em(0.7));
    };
    if (panel_) {
        const Headline figures = headline(*panel_);
        write(figures.figure, scaledFont(1.35, true), figures.alarming ? theme().danger : theme().text);
        write(figures.aside, scaledFont(0.95), figures.alarming ? theme().danger : theme().warning);
        return pen.right();
    }
    // Numbered as in the table beside it.
    for (auto panel = sync_.session().panelCount(); panel-- > 0;) {
        write(QString("%1: %2").arg(panel + 1).arg(headline(panel).figure), scaledFont(1.1, true), colorOfPanel(panel));
    }
    return pen.right();
}

QRect TimeChart::cursorStrip(Time time) const {
    const int reach = place_.last ? em(7) : 2;
    return {qRound(plot_.x(time + kInterval / 2)) - reach, margins().top(), 2 * reach + 1, height()};
}

void TimeChart::drawCursor(QPainter& painter) const {
    const int x = qRound(plot_.x(*sync_.cursor() + kInterval / 2));
    if (x < plot_.area.left() || x > plot_.area.right()) return;
    painter.setPen(theme().text);
    painter.drawLine(QLineF(x, plot_.area.top(), x, plot_.area.bottom()));
    if (!place_.last) return;
    painter.setFont(scaledFont(0.85, true));
    const QString label = clockText(*sync_.cursor(), 1);
    const int width = painter.fontMetrics().horizontalAdvance(label) + em(0.6);
    const QRect box(std::min(x - width / 2, this->width() - width), qRound(plot_.area.bottom()) + em(0.25), width,
                    em(1.3));
    painter.fillRect(box, theme().text);
    painter.setPen(theme().card);
    painter.drawText(box, Qt::AlignCenter, label);
}

}  // namespace cachestorm::ui
