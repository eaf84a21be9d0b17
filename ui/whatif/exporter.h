#pragma once

#include "ui/session/job.h"
#include "ui/window/files.h"

class QMenu;

namespace cachestorm::ui {

/// Hands a run over: as a report, as data, or as pictures.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Session& session, Files& files) : session_(session), files_(files) {}

    /// Both run the scenario again, to its end or to the furthest moment shown.
    void saveReport() { rerun(Product::Report); }
    void saveData() { rerun(Product::Data); }
    /// Copy, PNG and SVG of whatever widget `picture` then gives.
    void addPictureActions(QMenu& menu, const std::function<QWidget*()>& picture);

Q_SIGNALS:
    void hinted(const QString& text);

private:
    enum class Product { Report, Data };

    void rerun(Product product);

    Session& session_;
    Files& files_;
    Job job_;
};

}  // namespace cachestorm::ui
