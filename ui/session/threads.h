#pragma once

#include <functional>

class QThreadPool;

namespace cachestorm::ui {

/// Call it on the window's thread.
void runIn(QThreadPool& pool, std::function<void()> work);
/// For such work: calls this on the window's thread, later.
void postToWindow(std::function<void()> call);

}  // namespace cachestorm::ui
