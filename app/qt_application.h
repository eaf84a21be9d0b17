#pragma once

#include <QApplication>

namespace cachestorm::app {

/// Qt's application object, kept away from the command line: CLI11 has read that, and Qt would take `-style` and the
/// like out of it.
class QtApplication {
public:
    QtApplication() {
        QApplication::setOrganizationName("cachestorm");
        QApplication::setApplicationName("cachestorm");
        QApplication::setDesktopFileName("cachestorm");
    }

private:
    std::string name_ = "cachestorm";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    int count_ = 1;
    QApplication application_{count_, arguments_.data()};
};

}  // namespace cachestorm::app
