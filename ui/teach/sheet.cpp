#include "ui/teach/sheet.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "core/metrics/metric.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {
namespace {

/// A push button's own text never wraps.
class WrappingButton final : public QPushButton {
public:
    explicit WrappingButton(const QString& text) {
        auto* label = makeParagraph(text);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(em(0.7), em(0.35), em(0.7), em(0.35));
        row->addWidget(label);
        setAccessibleName(text);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
};

}  // namespace

Sheet::Sheet(Classroom& classroom) : classroom_(classroom), place_(makeLabel({}, "muted")), foot_(new QHBoxLayout) {
    setObjectName("card");
    setAttribute(Qt::WA_StyledBackground);
    setFixedWidth(em(27));
    auto* home = makeButton("‹ " + tr("Learn"), "home", "quiet");
    auto* close = makeButton("✕", "close pane", "quiet");
    close->setAccessibleName(tr("Close the pane"));
    onClick(home, [&classroom] { classroom.goHome(); });
    onClick(close, [&classroom] { classroom.leave(); });
    auto* head = new QHBoxLayout;
    head->addWidget(home);
    head->addStretch();
    head->addWidget(place_);
    head->addWidget(close);

    auto* content = new QWidget;
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins(0, 0, em(0.2), 0);
    column_->setSpacing(em(0.45));
    auto* scrolling = makeScrolling(content);
    scrolling->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(em(0.9), em(0.5), em(0.7), em(0.8));
    whole->addLayout(head);
    whole->addWidget(scrolling, 1);
    whole->addLayout(foot_);
    classroom.activity()->fill(*this);
    column_->addStretch();
    home->setVisible(!place_->text().isEmpty());
    if (const auto& problem = classroom.progress().problem()) text(translated(*problem), "danger");
}

void Sheet::onClick(QPushButton* button, const Act& act) {
    // Queued, as it may end the activity. The activity's end cancels it.
    connect(button, &QPushButton::clicked, classroom_.activity(), act, Qt::QueuedConnection);
}

void Sheet::title(const QString& text, const QString& place) {
    this->text(text)->setFont(scaledFont(1.35, true));
    place_->setText(place);
}

void Sheet::heading(const QString& text) {
    column_->addSpacing(em(0.4));
    this->text(text)->setFont(scaledFont(1.15, true));
}

QLabel* Sheet::text(const QString& text, const char* tone) {
    auto* label = makeParagraph(text, tone);
    label->setFont(scaledFont(1.15));
    add(label);
    return label;
}

QPushButton* Sheet::option(const QString& text, const QString& name, const Act& act, const char* tone) {
    auto* button = new WrappingButton(text);
    button->setObjectName(name);
    button->setProperty("tone", tone);
    onClick(button, act);
    add(button);
    return button;
}

void Sheet::goal(const Expectation& goal, const Verdict* verdict) {
    const auto figure = [&](std::optional<double> value) { return toQString(formatMetric(goal.metric->unit, value)); };
    const QString wanted =
        translated(goal.metric->label) + (goal.min ? " ≥ " + figure(goal.min) : " ≤ " + figure(goal.max));
    QLabel* label = verdict == nullptr
                        ? text("• " + wanted)
                        : text((verdict->met() ? "✓ " : "✕ ") + tr("%1: it was %2").arg(wanted, figure(verdict->value)),
                               verdict->met() ? "good" : "danger");
    label->setToolTip(plainTip(translated(goal.metric->help)));
}

void Sheet::add(QWidget* widget) {
    column_->addWidget(widget);
}

QPushButton* Sheet::button(const QString& text, const QString& name, const Act& act, const char* tone) {
    auto* button = makeButton(text, name, tone);
    onClick(button, act);
    foot_->addWidget(button, std::string_view(tone) == "primary" ? 1 : 0);
    return button;
}

}  // namespace cachestorm::ui
