#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace cachestorm::ui {

/// A line of news that floats over the foot of its parent, and blocks nothing.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    /// Goes away by itself.
    void hint(const QString& text);
    /// Stays until it is dismissed or replaced.
    void error(const QString& text);
    /// Empty unless an error is showing.
    [[nodiscard]] QString standingError() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void display(const QString& text, const QColor& fill);
    void place();

    QLabel* label_;
    QTimer expiry_;
};

}  // namespace cachestorm::ui
