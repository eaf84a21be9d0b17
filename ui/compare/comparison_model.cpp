#include "ui/compare/comparison_model.h"

#include "core/metrics/metric.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

ComparisonModel::ComparisonModel(const Session& session, QObject* parent)
    : QAbstractTableModel(parent), session_(session), metrics_(headlineMetrics()) {
    for (const auto* metric : allMetrics()) {
        if (!std::ranges::contains(metrics_, metric)) metrics_.push_back(metric);
    }
}

int ComparisonModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(metrics_.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(session_.panelCount());
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole) return {};
    const Metric& metric = *metrics_.at(index.row());
    return QString::fromStdString(
        formatMetric(metric.unit, metric.measure(session_.player().history(index.column()).standing().total)));
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        if (role == Qt::DisplayRole) return translated(metrics_.at(section)->label);
        return role == Qt::ToolTipRole ? plainTip(translated(metrics_.at(section)->help)) : QVariant();
    }
    switch (role) {
        case Qt::DisplayRole: return QString("%1: %2").arg(section + 1).arg(session_.panelName(section));
        case Qt::ToolTipRole: return plainTip(session_.panelName(section));
        case Qt::ForegroundRole: return theme().panel(session_.colorIndex(section));
        case Qt::FontRole: return scaledFont(1, true);
        case Qt::TextAlignmentRole: return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        default: return {};
    }
}

void ComparisonModel::refresh() {
    Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1), {Qt::DisplayRole});
}

}  // namespace cachestorm::ui
