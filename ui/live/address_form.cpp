#include "ui/live/address_form.h"

#include <QFormLayout>
#include <QLineEdit>

#include "ui/look/controls.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

AddressForm::AddressForm() : url_(new QLineEdit), password_(new QLineEdit), complaint_(makeParagraph({}, "danger")) {
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins({});
    rows->addRow(complaint_);
    complaint_->setObjectName("complaint");
    complaint_->hide();
    url_->setObjectName("address");
    url_->setPlaceholderText("redis://localhost:6379/0");
    password_->setObjectName("password");
    password_->setEchoMode(QLineEdit::Password);
    addRow(tr("Address"), url_);
    addRow(tr("Password"), password_);
    setFocusProxy(url_);

    // A pasted address may hold the password, and the window may be on a projector.
    connect(url_, &QLineEdit::textEdited, this, [this](const QString& text) {
        const bool hasLogin = text.contains('@') && !text.contains(":///");
        url_->setEchoMode(hasLogin ? QLineEdit::Password : QLineEdit::Normal);
    });
}

void AddressForm::addRow(const QString& label, QLineEdit* field) {
    auto* rows = static_cast<QFormLayout*>(layout());
    field->setAccessibleName(label);
    rows->insertRow(rows->rowCount() - 1, label, field);
}

std::optional<RedisAddress> AddressForm::address() {
    try {
        RedisAddress address = parseRedisUrl(url_->text().toStdString());
        if (!password_->text().isEmpty()) address.password = password_->text().toStdString();
        complain({});
        return address;
    } catch (const InputError& error) {
        complain(translated(error));
        return std::nullopt;
    }
}

void AddressForm::complain(const QString& problem) {
    complaint_->setText(problem);
    complaint_->setVisible(!problem.isEmpty());
}

}  // namespace cachestorm::ui
