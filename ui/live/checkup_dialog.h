#pragma once

#include "core/live/checkup.h"
#include "ui/look/dialogs.h"
#include "ui/window/files.h"

class QLineEdit;

namespace cachestorm::ui {

class AddressForm;

/// The check-up of a user's Redis.
class CheckupDialog : public Dialog {
    Q_OBJECT

public:
    CheckupDialog(Files& files, QWidget* parent);

private:
    void check();
    void display(const Checkup& checkup);

    AddressForm* form_;
    QLineEdit* pattern_;
    QLabel* summary_;
    QLabel* warnings_;
    QWidget* histogram_;
    QPushButton* simulate_;
    std::optional<Checkup> checkup_;
    Job job_;
};

}  // namespace cachestorm::ui
