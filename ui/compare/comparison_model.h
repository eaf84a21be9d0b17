#pragma once

#include <QAbstractTableModel>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// The totals of the run so far: a row for each metric, the headline ones first, and a column for each panel.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ComparisonModel(const Session& session, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void refresh();

private:
    const Session& session_;
    std::vector<const Metric*> metrics_;
};

}  // namespace cachestorm::ui
