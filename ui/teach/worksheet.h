#pragma once

#include <QString>

#include "core/teaching/lesson.h"

namespace cachestorm::ui {

/// The questions with room to write, then the answer key on a page of its own. `findings` has one for each step.
[[nodiscard]] QString worksheetHtml(const Lesson& lesson, const std::vector<Findings>& findings);
/// On A4 pages.
[[nodiscard]] std::string toPdf(const QString& html);

}  // namespace cachestorm::ui
