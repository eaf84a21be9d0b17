#include "ui/compare/compare_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

#include "ui/charts/time_chart.h"
#include "ui/compare/comparison_model.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace cachestorm::ui {
namespace {

QTableView* makeTable(ChartSync& sync) {
    auto* table = new QTableView;
    auto* model = new ComparisonModel(sync.session(), table);
    table->setModel(model);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::TabFocus);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(em(1.9));

    QHeaderView& header = *table->horizontalHeader();
    header.setTextElideMode(Qt::ElideRight);
    header.setStretchLastSection(true);
    int width = table->verticalHeader()->sizeHint().width() + em(2.5);
    for (int column = 0; column < header.count(); ++column) {
        header.resizeSection(column, std::clamp(header.sectionSizeHint(column) + em(), em(7.5), em(16)));
        width += header.sectionSize(column);
    }
    table->setFixedWidth(std::min(width, em(62)));
    QObject::connect(&sync, &ChartSync::changed, model, &ComparisonModel::refresh);
    return table;
}

}  // namespace

CompareView::CompareView(ChartSync& sync, const std::vector<const ChartRow*>& rows) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(em(0.6));
    const auto addCard = [&](const QString& title, int stretch) {
        auto* card = makeCard();
        row->addWidget(card, stretch);
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(em(0.8), em(0.8), em(0.8), em(0.4));
        column->setSpacing(0);
        column->addWidget(makeHeading(title));
        column->addSpacing(em(0.5));
        return column;
    };
    auto* charts = addCard(tr("All panels, overlaid"), 1);
    TimeChart::addColumn(*charts, sync, rows, std::nullopt);
    if (rows.empty()) charts->addStretch();
    auto* table = makeTable(sync);
    table->setAccessibleName(tr("Totals since the start"));
    addCard(table->accessibleName(), 0)->addWidget(table);
}

}  // namespace cachestorm::ui
