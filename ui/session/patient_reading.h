#pragma once

#include <optional>

#include <QProgressDialog>

#include "core/error.h"
#include "ui/look/words.h"
#include "ui/session/job.h"

namespace cachestorm::ui {

/// Gives what `read` gives, or throws `InputError`. If it meets a long trace, that is read off the window's thread,
/// behind a dialog that can cancel it. So `read`, which takes a stop token, must own all that it uses.
template <class Read>
auto readPatiently(QWidget* window, const Read& read) {
    try {
        // Only a long trace looks at the token.
        const std::stop_source atOnce;
        atOnce.request_stop();
        return read(atOnce.get_token());
    } catch (const Cancelled&) {
        QProgressDialog dialog(translated(Text::tr("Reading the trace…")), translated(Text::tr("Cancel")), 0, 0,
                               window);
        std::optional<decltype(read({}))> result;
        std::exception_ptr error = std::make_exception_ptr(InputError({}, Text::tr("The trace was not read.")));
        Job job;
        job.start(
            read,
            [&](auto whole) {
                result = std::move(whole);
                dialog.accept();
            },
            [&](const std::exception_ptr& thrown) {
                error = thrown;
                dialog.reject();
            });
        dialog.exec();
        if (!result) std::rethrow_exception(error);
        return std::move(*result);
    }
}

}  // namespace cachestorm::ui
