#pragma once

#include <optional>

#include <QWidget>

#include "core/live/redis_address.h"

class QLabel;
class QLineEdit;

namespace cachestorm::ui {

/// A Redis's address and password. Neither is kept anywhere.
class AddressForm : public QWidget {
    Q_OBJECT

public:
    AddressForm();

    void addRow(const QString& label, QLineEdit* field);
    /// Nothing if it is malformed, which the form then says.
    std::optional<RedisAddress> address();
    void complain(const QString& problem);

private:
    QLineEdit* url_;
    QLineEdit* password_;
    QLabel* complaint_;
};

}  // namespace cachestorm::ui
