#pragma once

#include <QWidget>

#include "ui/session/session.h"

class QMenu;

namespace cachestorm::ui {

/// A panel's name, health and menu.
class PanelHeader : public QWidget {
    Q_OBJECT

public:
    PanelHeader(Session& session, std::size_t panel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QMenu* makeMenu();
    void rename();
    void openOwnSettings();

    Session& session_;
    std::size_t panel_;
    QWidget* badge_;
};

}  // namespace cachestorm::ui
