#pragma once

#include "ui/charts/chart_row.h"
#include "ui/charts/marks.h"
#include "ui/charts/thinning.h"
#include "ui/session/session.h"

namespace cachestorm::ui {

/// What all charts have in common: the page of time, each row's scale, the marks and the cursor.
///
/// The axis stands still and the line sweeps across it, because a scrolling axis redraws everything on every frame.
class ChartSync : public QObject {
    Q_OBJECT

public:
    /// The chart that a lesson is talking about: a row, in one panel or in all.
    struct Pointer {
        std::string row;
        std::optional<std::string> panel;
    };

    explicit ChartSync(Session& session);

    Session& session() { return session_; }
    [[nodiscard]] Page page() const { return page_; }
    /// The top of the row's scale, for every panel.
    [[nodiscard]] double top(const ChartRow& row);
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
    [[nodiscard]] std::optional<Time> cursor() const { return cursor_; }
    [[nodiscard]] std::optional<Duration> chosenSpan() const { return chosenSpan_; }

    /// While more data is on its way, charts take turns, so that no one frame has to draw them all.
    [[nodiscard]] bool takingTurns() const { return takingTurns_; }
    [[nodiscard]] bool pointsAt(const ChartRow& row, std::optional<std::size_t> panel) const;

    void point(Pointer pointer);
    void setCursor(std::optional<Time> time);
    /// Nothing fits the page to the scenario.
    void chooseSpan(std::optional<Duration> span);
    void rebuildMarks();

Q_SIGNALS:
    /// There is something new to draw.
    void changed();
    /// The user wants to follow a request of this moment.
    void momentChosen(std::size_t panel, cachestorm::Time moment);
    void eventChosen(std::size_t event);
    void menuWanted(QWidget* chart, const QPoint& where);
    void cursorMoved(std::optional<cachestorm::Time> from);

private:
    void refreshSoon();
    void refresh();
    [[nodiscard]] Page pageFor(Time now) const;
    [[nodiscard]] std::uint64_t revision() const;

    Session& session_;
    Page page_;
    std::optional<Duration> chosenSpan_;
    std::map<const ChartRow*, double> tops_;
    std::vector<Mark> marks_;
    std::optional<Time> cursor_;
    Pointer pointer_;
    std::uint64_t revisionDrawn_ = 0;
    bool takingTurns_ = false;
    QElapsedTimer sinceRefresh_;
};

/// A round distance between labels that gives at most `most` of them.
[[nodiscard]] Duration tickStep(Duration span, int most);

}  // namespace cachestorm::ui
