#include "ui/teach/evidence.h"

#include <QPainter>

#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

using Line = std::array<QString, 3>;

std::vector<Line> linesOf(const History& history) {
    const Frame& second = history.standing().lastSecond;
    std::vector<Line> lines{{translated(Text::tr("Redis"))},
                            {translated(Text::tr("Failed commands")), {}, rateText(second.rate(Counter::CacheErrors))},
                            {translated(Text::tr("Keys in Redis")), {}, countText(second.peaks[Level::CacheKeys])},
                            {translated(Text::tr("Expired keys")), {}, rateText(second.rate(Counter::ExpiredKeys))},
                            {translated(Text::tr("Query log"))}};
    for (const auto& query : history.inspection().queries) {
        lines.push_back({QString("id = %1").arg(query.id),
                         translated(query.foundRow ? Text::tr("1 row") : Text::tr("0 rows")),
                         latencyText(toMilliseconds(query.time))});
    }
    return lines;
}

}  // namespace

QWidget* makeEvidence(const Player& player) {
    auto* canvas = new Canvas([&player](QPainter& painter, const QRect& area) {
        drawBox(painter, area, theme().inset, theme().border);
        QRect row(em(0.6), em(0.4), area.width() - em(1.2), em(1.3));
        painter.setPen(theme().text);
        for (const auto& line : linesOf(player.history(0))) {
            painter.setFont(scaledFont(0.95, line[2].isEmpty()));
            painter.drawText(row, Qt::AlignLeft, line[0]);
            painter.drawText(row.adjusted(0, 0, -em(7), 0), Qt::AlignRight, line[1]);
            painter.drawText(row, Qt::AlignRight, line[2]);
            row.translate(0, row.height());
        }
    });
    canvas->setFixedHeight(em(1.3) * static_cast<int>(5 + Inspection::kLoggedQueries) + em(0.8));
    QObject::connect(&player, &Player::advanced, canvas, [canvas, &player] {
        QStringList spoken;
        for (const auto& line : linesOf(player.history(0))) spoken << QStringList(line.begin(), line.end()).join(' ');
        canvas->setAccessibleName(spoken.join("; "));
        canvas->update();
    });
    return canvas;
}

}  // namespace cachestorm::ui
