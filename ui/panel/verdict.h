#pragma once

#include <QWidget>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// How a panel's users fare, in a word.
class HealthBadge : public QWidget {
    Q_OBJECT

public:
    HealthBadge(const Session& session, std::size_t panel);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void display(const QString& text, const QColor& color);

    QColor color_;
};

/// Why they fare so, in a sentence. Its height is fixed, so that the charts below it never move.
class DiagnosisLine : public QWidget {
    Q_OBJECT

public:
    DiagnosisLine(const Session& session, std::size_t panel);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<std::uint64_t> revision_;
};

}  // namespace cachestorm::ui
