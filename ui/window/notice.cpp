#include "ui/window/notice.h"

#include <QBoxLayout>
#include <QEvent>
#include <QShortcut>

#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace cachestorm::ui {

Notice::Notice(QWidget* parent) : QFrame(parent), label_(makeParagraph({})) {
    setObjectName("notice");
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setFocusPolicy(Qt::NoFocus);
    auto* dismiss = makeButton("✕", "dismiss", "quiet");
    auto* row = new QHBoxLayout(this);
    row->addWidget(label_, 1);
    row->addWidget(dismiss);
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

QString Notice::standingError() const {
    return isHidden() || expiry_.isActive() ? QString() : label_->text();
}

void Notice::hint(const QString& text) {
    display(text, theme().text);
    expiry_.start(std::chrono::seconds(9));
}

void Notice::error(const QString& text) {
    display(text, theme().danger);
    expiry_.stop();
}

void Notice::display(const QString& text, const QColor& fill) {
    setStyleSheet(
        QString(
            "#notice { background: %1; border-radius: 8px; } QLabel, #dismiss { color: %2; background: transparent; }")
            .arg(fill.name(), theme().card.name()));
    findChild<QPushButton*>()->setAccessibleName(tr("Dismiss"));
    label_->setFont(scaledFont(1.05));
    label_->setText(text);
    place();
    show();
    raise();
}

void Notice::place() {
    layout()->setContentsMargins(em(), em(0.6), em(0.5), em(0.6));
    const QSize room = parentWidget()->size();
    const int width =
        std::min({label_->fontMetrics().horizontalAdvance(label_->text()) + em(5), em(80), room.width() - em(4)});
    const int height = heightForWidth(width);
    setGeometry((room.width() - width) / 2, room.height() - height - em(1.2), width, height);
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

}  // namespace cachestorm::ui
