#include "ui/look/dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScreen>
#include <QScrollArea>

#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

Dialog::Dialog(const QString& title, QWidget* parent)
    : QDialog(parent), column_(new QVBoxLayout(this)), buttons_(new QHBoxLayout) {
    setObjectName("dialog");
    setWindowTitle(QString(title).replace("[*]", "[*][*]"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFont(QApplication::font());
    column_->setContentsMargins(em(1.2), em(1.2), em(1.2), em());
    column_->setSpacing(em(0.7));
    column_->addLayout(buttons_);
    addButton(translated(Text::tr("Close")), "close", [this] { close(); });
    buttons_->addStretch();
}

void Dialog::add(QWidget* widget, int stretch) {
    column_->insertWidget(column_->count() - 1, widget, stretch);
    if (focusWidget() == nullptr && widget->focusProxy() != nullptr) widget->setFocus();
}

QPushButton* Dialog::addButton(const QString& text, const QString& name, const std::function<void()>& act,
                               const char* tone) {
    auto* button = makeButton(text, name, tone);
    buttons_->addWidget(button);
    button->setAutoDefault(false);
    button->setDefault(std::string_view(tone) == "primary");
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

Popover::Popover(QWidget* anchor) : QFrame(anchor, Qt::Popup), content_(new QWidget) {
    setObjectName("popover");
    setAttribute(Qt::WA_DeleteOnClose);
    setFont(QApplication::font());
    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins(em(), em(), em(), em());
    column->setSpacing(em(0.6));
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(makeScrolling(content_));
}

void Popover::add(QWidget* widget) {
    content_->layout()->addWidget(widget);
}

void Popover::popUp() {
    const QWidget* anchor = parentWidget();
    const QRect room = anchor->screen()->availableGeometry();
    static_cast<QBoxLayout*>(content_->layout())->addStretch();
    content_->ensurePolished();
    const int width = std::max(em(29), content_->minimumSizeHint().width() + em(1.5));
    const int height = std::max(content_->heightForWidth(width - 2), content_->minimumSizeHint().height()) + em(0.5);
    resize(width, std::min(height, room.height()));
    const QPoint wanted = anchor->mapToGlobal(QPoint(0, anchor->height() + 4));
    move(std::max(room.left(), std::min(wanted.x(), room.right() - width)),
         std::max(room.top(), std::min(wanted.y(), room.bottom() - this->height())));
    show();
    focusNextChild();
}

}  // namespace cachestorm::ui
