#pragma once

#include <functional>

class QThreadPool;

namespace cachestorm::ui {

/// Call it on the window's thread.
void runIn(QThreadPool& pool, std::function<void()> work);
/// For such work: calls this on the window's thread, later.
void postToWindow(std::function<void()> call);

/// Cancelled work counts until it has cleared up.
[[nodiscard]] bool allWorkIsDone();

}  // namespace cachestorm::ui
