#pragma once

#include <QStringList>

#include "ui/charts/chart_row.h"
#include "ui/look/theme.h"

class QSettings;

namespace cachestorm::ui {

/// How the window looks. None of it changes a result, so none of it is in a scenario.
struct Preferences {
    Scheme scheme = Scheme::Light;
    /// Empty for the system's.
    QString language;
    QStringList chartRows = defaultChartRows();
    /// The latest first.
    QStringList recentFiles = {};
    bool compare = false;
    bool inspector = false;
    bool settingsPane = false;
    /// Full screen, with large type.
    bool presenting = false;

    /// Only the theme, the language, the chart rows and the files are kept: the window always opens on its panels.
    static Preferences load(const QSettings& store);
    void save(QSettings& store) const;

    [[nodiscard]] std::vector<const ChartRow*> rows() const;

    bool operator==(const Preferences&) const = default;
};

}  // namespace cachestorm::ui
