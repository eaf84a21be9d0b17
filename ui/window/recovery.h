#pragma once

#include <QLockFile>
#include <QTimer>

#include "ui/window/files.h"

namespace cachestorm::ui {

/// Keeps a copy of unsaved work, which only a crash leaves behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Without a folder it does nothing. It keeps a copy only while `worthKeeping`.
    Recovery(Session& session, const QString& folder, std::function<bool()> worthKeeping);
    ~Recovery() override;

    /// Asks about the newest copy whose window is no longer running. True if that is now open.
    bool offer(Files& files, QWidget* window);

private:
    void keep();

    Session& session_;
    QString folder_;
    QString path_;
    std::function<bool()> worthKeeping_;
    QLockFile lock_;
    QTimer due_;
};

}  // namespace cachestorm::ui
