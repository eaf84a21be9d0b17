#include "ui/session/threads.h"

#include <atomic>

#include <QCoreApplication>
#include <QThreadPool>

namespace cachestorm::ui {
namespace {

/// A call on its way to another thread. Qt's locks make that safe already, but the thread sanitizer cannot see them,
/// and it can see this flag.
class Parcel final : public QRunnable, public QEvent {
public:
    explicit Parcel(std::function<void()> call) : QEvent(User), call_(std::move(call)) { packed_ = true; }

    void run() override {
        if (packed_) call_();
    }

private:
    std::function<void()> call_;
    std::atomic<bool> packed_;
};

class Inbox final : public QObject {
    void customEvent(QEvent* event) override { static_cast<Parcel*>(event)->run(); }
};

Inbox& inbox() {
    static Inbox theOne;
    return theOne;
}

}  // namespace

void runIn(QThreadPool& pool, std::function<void()> work) {
    // An object lives on the thread that makes it.
    inbox();
    pool.start(new Parcel(std::move(work)));
}

void postToWindow(std::function<void()> call) {
    QCoreApplication::postEvent(&inbox(), new Parcel(std::move(call)));
}

}  // namespace cachestorm::ui
