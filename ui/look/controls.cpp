#include "ui/look/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>

#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

QLabel* makeLabel(const QString& text, const char* tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("tone", tone);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* tone) {
    auto* label = makeLabel(text, tone);
    label->setWordWrap(true);
    return label;
}

QLabel* makeHeading(const QString& text) {
    auto* label = makeLabel(text);
    label->setFont(scaledFont(1.15, true));
    return label;
}

QPushButton* makeButton(const QString& text, const QString& name, const char* tone) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("tone", tone);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* makeButton(QAction* action, const char* tone) {
    auto* button = makeButton({}, action->objectName(), tone);
    const auto follow = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setText(withoutMnemonic(action->iconText()));
        button->setAccessibleName(action->iconText());
        button->setToolTip(
            plainTip(keys.isEmpty() ? action->toolTip() : QString("%1 (%2)").arg(action->toolTip(), keys)));
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* makeMenuButton(const QString& text, const QString& name, QMenu* menu) {
    auto* button = makeButton(text + " ▾", name);
    button->setAccessibleName(text);
    button->setMenu(menu);
    return button;
}

QWidget* makeRow() {
    auto* row = new QWidget;
    (new QHBoxLayout(row))->setContentsMargins({});
    return row;
}

QFrame* makeCard() {
    auto* card = new QFrame;
    card->setObjectName("card");
    return card;
}

QScrollArea* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    content->setObjectName("content");
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

void setTone(QWidget& widget, const char* tone) {
    widget.setProperty("tone", tone);
    widget.style()->polish(&widget);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_(painter, rect());
}

}  // namespace cachestorm::ui
