#include "ui/panel/panels_view.h"

#include <QBoxLayout>
#include <QPushButton>

#include "core/events/event_kind.h"
#include "core/scenario/config.h"
#include "ui/charts/time_chart.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/panel/defense_row.h"
#include "ui/panel/flow_strip.h"
#include "ui/panel/inspector.h"
#include "ui/panel/panel_header.h"
#include "ui/panel/verdict.h"

namespace cachestorm::ui {
namespace {

bool staleDataMatters(const Session& session) {
    for (std::size_t panel = 0; panel < session.panelCount(); ++panel) {
        for (const auto& defense : session.settings(panel).defenses) {
            if (findByKey(allDefenses(), defense.first)->threat == Threat::Inconsistency) return true;
        }
    }
    return Config(session.settings({})).traffic.writes > 0 ||
           std::ranges::any_of(session.scenario().events,
                               [](const Event& event) { return event.kind == &events::updateRow(); });
}

}  // namespace

PanelsView::PanelsView(ChartSync& sync, const std::vector<const ChartRow*>& rows, bool withInspector) {
    Session& session = sync.session();
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(em(0.6));
    QList<QWidget*> staleDataRows;
    for (std::size_t panel = 0; panel < session.panelCount(); ++panel) {
        auto* card = makeCard();
        card->setAccessibleName(tr("Panel %1").arg(panel + 1));
        card->setMinimumWidth(em(21));
        columns->addWidget(card, 1);
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.4));
        column->setSpacing(em(0.25));
        column->addWidget(new PanelHeader(session, panel));
        if (session.defensesHidden()) {
            auto* reveal = makeButton(tr("Reveal the defenses"), "reveal");
            connect(
                reveal, &QPushButton::clicked, &session, [&session] { session.hideDefenses(false); },
                Qt::QueuedConnection);
            column->addWidget(reveal);
        } else {
            for (const auto threat : {Threat::Penetration, Threat::Breakdown, Threat::Avalanche})
                column->addWidget(new DefenseRow(session, panel, threat));
            column->addWidget(staleDataRows.emplace_back(new DefenseRow(session, panel, Threat::Inconsistency)));
        }
        column->addSpacing(em(0.3));
        column->addWidget(new FlowStrip(session, panel));
        if (!session.causeHidden()) column->addWidget(new DiagnosisLine(session, panel));
        auto* charts = new QVBoxLayout;
        charts->setSpacing(0);
        column->addLayout(charts, 1);
        TimeChart::addColumn(*charts, sync, rows, panel);
        if (rows.empty()) charts->addStretch();
        if (withInspector) column->addWidget(new Inspector(session, panel));
    }

    const auto follow = [&session, staleDataRows] {
        const bool matters = staleDataMatters(session);
        for (auto* row : staleDataRows) row->setVisible(matters);
    };
    follow();
    connect(&session, &Session::changed, this, follow);
}

}  // namespace cachestorm::ui
