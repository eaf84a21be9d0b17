#include "ui/microscope/waterfall.h"

#include <QHeaderView>
#include <QPainter>

#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

enum Column { Name, Length, Bar };

Text nameOf(const Journey::Leg& leg) {
    switch (leg.doing) {
        case Doing::Defense: return leg.defense;
        case Doing::WorkerWait: return Text::tr("Wait for a worker");
        case Doing::Dropped: return Text::tr("Dropped: the backlog is full");
        case Doing::Get: return Text::tr("Redis GET");
        case Doing::CheckHit: return Text::tr("Hit or miss?");
        case Doing::Lock: return Text::tr("Try the lock");
        case Doing::Sleep: return Text::tr("Sleep");
        case Doing::Unlock: return Text::tr("Unlock");
        case Doing::Queue: return Text::tr("Queue for a connection");
        case Doing::Query: return Text::tr("Query");
        case Doing::Set: return Text::tr("Redis SET");
        case Doing::Backoff: return Text::tr("The client retries");
    }
    return {};
}

Text nameOf(Outcome outcome) {
    switch (outcome) {
        case Outcome::Correct: return Text::tr("Correct");
        case Outcome::Stale: return Text::tr("Stale");
        case Outcome::Wrong: return Text::tr("Wrong");
        case Outcome::Degraded: return Text::tr("Degraded");
        case Outcome::Rejected: return Text::tr("Rejected");
        default: return Text::tr("Failed");
    }
}

}  // namespace

Waterfall::Waterfall(const Session& session) : session_(session) {
    setAccessibleName(tr("The request's steps"));
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    header()->resizeSection(Name, em(22));
    header()->resizeSection(Length, em(7));
    connect(this, &QTreeWidget::currentItemChanged, this, [this] {
        const QModelIndex index = currentIndex();
        if (!index.isValid()) return;
        if (!index.parent().isValid()) return Q_EMIT stepChosen(journeys_.at(index.row()), std::nullopt);
        const Journey& journey = journeys_.at(index.parent().row());
        const Journey::Leg& leg = journey.legs.at(index.row());
        Q_EMIT stepChosen(journey, leg.doing == Doing::Backoff ? std::nullopt : std::optional(leg.line));
    });
}

void Waterfall::display(std::vector<Journey> journeys, std::size_t panel) {
    setCurrentItem(nullptr);
    clear();
    journeys_ = std::move(journeys);
    longest_ = 1ns;
    const auto fill = [](QTreeWidgetItem* item, const QString& name, Duration length) {
        item->setText(Name, name);
        item->setText(Length, latencyText(toMilliseconds(length)));
        item->setTextAlignment(Length, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(Name, {0, em(1.6)});
        return item;
    };
    for (std::size_t index = 0; index < journeys_.size(); ++index) {
        const Journey& journey = journeys_[index];
        longest_ = std::max(longest_, journey.ended - journey.arrived);
        const QString outcome = translated(nameOf(journey.outcome));
        auto* heading = fill(new QTreeWidgetItem(this), tr("%1: %2").arg(session_.panelName(index), outcome),
                             journey.ended - journey.arrived);
        for (const auto column : {Name, Length}) heading->setFont(column, scaledFont(1, true));
        for (const auto& leg : journey.legs)
            fill(new QTreeWidgetItem(heading), translated(nameOf(leg)), leg.to - leg.from);
    }
    expandAll();
    if (panel < journeys_.size()) setCurrentItem(topLevelItem(static_cast<int>(panel))->child(0));
}

void Waterfall::stepBy(int direction) {
    if (currentItem() == nullptr) return;
    if (auto* item = direction > 0 ? itemBelow(currentItem()) : itemAbove(currentItem())) setCurrentItem(item);
}

void Waterfall::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeWidget::drawRow(painter, option, index);
    const bool isStep = index.parent().isValid();
    const auto panel = static_cast<std::size_t>(isStep ? index.parent().row() : index.row());
    const Journey& journey = journeys_.at(panel);
    const Time from = isStep ? journey.legs.at(index.row()).from : journey.arrived;
    const Time to = isStep ? journey.legs.at(index.row()).to : journey.ended;
    const QRect cell = visualRect(index.siblingAtColumn(Bar));
    const QRectF room = cell.adjusted(em(0.6), em(0.35), -em(0.6), -em(0.35));
    const auto x = [&](Time time) {
        return room.left() + room.width() * toSeconds(time - journey.arrived) / toSeconds(longest_);
    };
    const QColor color = theme().panel(session_.colorIndex(panel));
    painter->fillRect(
        cell.adjusted(em(0.3), 0, 0, 0),
        index.siblingAtColumn(Name) == currentIndex().siblingAtColumn(Name) ? theme().inset : theme().card);
    painter->fillRect(QRectF(x(from), room.top(), std::max(2.0, x(to) - x(from)), room.height()),
                      isStep ? color : theme().tint(color, 0.35F));
}

}  // namespace cachestorm::ui
