#include "ui/window/preferences.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

#include "ui/look/words.h"

namespace cachestorm::ui {

Preferences Preferences::load(const QSettings& store) {
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    Preferences preferences;
    preferences.scheme = store.value("dark", desktopIsDark).toBool() ? Scheme::Dark : Scheme::Light;
    preferences.language = store.value("language").toString();
    preferences.chartRows = store.value("chart_rows", preferences.chartRows).toStringList();
    preferences.recentFiles = store.value("recent_files").toStringList();
    if (preferences.rows().empty()) preferences.chartRows = defaultChartRows();
    return preferences;
}

void Preferences::save(QSettings& store) const {
    store.setValue("dark", scheme == Scheme::Dark);
    store.setValue("language", language);
    store.setValue("chart_rows", chartRows);
    store.setValue("recent_files", recentFiles);
}

std::vector<const ChartRow*> Preferences::rows() const {
    auto rows = allChartRows();
    std::erase_if(rows, [this](const ChartRow* row) { return !chartRows.contains(toQString(row->key)); });
    return rows;
}

}  // namespace cachestorm::ui
