#include "ui/panel/defense_row.h"

#include <QGridLayout>
#include <QPainter>

#include "ui/look/dialogs.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

constexpr std::array kThreats{Threat::Penetration, Threat::Breakdown, Threat::Avalanche, Threat::Inconsistency};

/// The textbook answers, which a beginner should meet first.
constexpr std::array<std::string_view, 9> kFirst{"validation", "null_cache",     "bloom",
                                                 "mutex",      "logical_expiry", "singleflight",
                                                 "ttl_jitter", "local_cache",    "bulkhead"};

QString nameOf(Threat threat) {
    switch (threat) {
        case Threat::Penetration: return translated(Text::tr("Penetration"));
        case Threat::Breakdown: return translated(Text::tr("Breakdown"));
        case Threat::Avalanche: return translated(Text::tr("Avalanche"));
        case Threat::Inconsistency: return translated(Text::tr("Stale data"));
    }
    return {};
}

std::vector<const DefenseKind*> defensesAgainst(Threat threat) {
    auto kinds = allDefenses();
    std::erase_if(kinds, [threat](const DefenseKind* kind) { return kind->threat != threat; });
    std::ranges::stable_sort(kinds, {}, [](const DefenseKind* kind) { return std::ranges::find(kFirst, kind->key); });
    return kinds;
}

int labelWidth() {
    int widest = 0;
    for (const auto threat : kThreats)
        widest = std::max(widest, QFontMetrics(scaledFont(0.9)).horizontalAdvance(nameOf(threat)));
    return widest + em(0.5);
}

int gap() {
    return em(0.3);
}

}  // namespace

DefenseRow::DefenseRow(Session& session, std::size_t panel, Threat threat) : threat_(threat) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (const auto* kind : defensesAgainst(threat))
        switches_.emplace_back(new DefenseSwitch(session, panel, *kind))->setParent(this);
    more_ = new Chip(theme().panel(session.colorIndex(panel)), Chip::Parameters::Without);
    more_->setParent(this);
    more_->setObjectName("more");
    more_->setAccessibleName(tr("More defenses: %1").arg(nameOf(threat)));
    connect(more_, &Chip::clicked, this, [this, &session, panel] { openCatalogue(session, panel, more_, threat_); });
    connect(&session, &Session::changed, this, [this] {
        // Switches stay where they are, unless one that is on is out of sight.
        if (std::ranges::any_of(switches_, [](const DefenseSwitch* chip) { return chip->on() && chip->isHidden(); }) ||
            more_->isChecked())
            arrange();
    });
}

QSize DefenseRow::sizeHint() const {
    return {em(20), more_->sizeHint().height()};
}

void DefenseRow::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

std::vector<DefenseSwitch*> DefenseRow::choose(int room) const {
    auto chosen = switches_;
    std::ranges::stable_partition(chosen, std::mem_fn(&DefenseSwitch::on));
    std::size_t count = 0;
    for (; count < chosen.size(); ++count) {
        room -= chosen[count]->sizeHint().width() + gap();
        if (room < 0 && count > 0) break;
    }
    chosen.resize(count);
    std::ranges::sort(chosen, {}, [this](DefenseSwitch* chip) { return std::ranges::find(switches_, chip); });
    return chosen;
}

void DefenseRow::arrange() {
    const int moreWidth = em(2.9);
    int room = width() - labelWidth() + gap();
    shown_ = choose(room);
    const bool overflows = shown_.size() < switches_.size();
    if (overflows) shown_ = choose(room -= moreWidth + gap());
    for (const auto* chip : shown_) room -= chip->sizeHint().width() + gap();

    int left = labelWidth();
    auto unplaced = static_cast<int>(shown_.size());
    QStringList hiddenOn;
    for (auto* chip : switches_) {
        chip->setVisible(std::ranges::contains(shown_, chip));
        if (chip->isHidden()) {
            if (chip->on()) hiddenOn << chip->text();
            continue;
        }
        const int extra = room / unplaced--;
        room -= extra;
        chip->setGeometry(left, 0, chip->sizeHint().width() + extra, height());
        left += chip->width() + gap();
    }
    more_->setVisible(overflows);
    more_->setGeometry(width() - moreWidth, 0, moreWidth, height());
    more_->setChecked(!hiddenOn.isEmpty());
    more_->setText(hiddenOn.isEmpty() ? QString("+%1").arg(switches_.size() - shown_.size())
                                      : QString::number(hiddenOn.size()));
    more_->setToolTip(
        plainTip(hiddenOn.isEmpty() ? more_->accessibleName() : tr("Also on: %1").arg(hiddenOn.join(", "))));
}

void DefenseRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(scaledFont(0.9));
    painter.setPen(theme().muted);
    painter.drawText(rect(), Qt::AlignVCenter, nameOf(threat_));
}

void DefenseRow::openCatalogue(Session& session, std::size_t panel, QWidget* anchor, std::optional<Threat> only) {
    constexpr int kColumns = 3;
    auto* sheet = new Popover(anchor);
    for (const auto threat : kThreats) {
        // Stale data has no row of its own until it matters, so the longest list takes it in.
        const bool listedWithIt = only == Threat::Avalanche && threat == Threat::Inconsistency;
        if (only && threat != only && !listedWithIt) continue;
        auto* group = new QWidget;
        auto* grid = new QGridLayout(group);
        grid->setContentsMargins({});
        grid->setSpacing(gap());
        int count = 0;
        for (const auto* kind : defensesAgainst(threat)) {
            auto* chip = new DefenseSwitch(session, panel, *kind);
            chip->setMinimumWidth(em(10));
            grid->addWidget(chip, count / kColumns, count % kColumns);
            ++count;
        }
        for (int column = 0; column < kColumns; ++column) grid->setColumnStretch(column, 1);
        sheet->add(makeHeading(nameOf(threat)));
        sheet->add(group);
    }
    sheet->popUp();
}

}  // namespace cachestorm::ui
