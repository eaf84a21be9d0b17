#pragma once

#include <optional>

#include <QLocale>
#include <QString>

#include "core/error.h"
#include "core/units.h"

namespace cachestorm::ui {

struct Language {
    const char* code;
    /// In itself.
    const char* name;
};

inline constexpr std::array<Language, 2> kLanguages{{{"en", "English"}, {"zh_CN", "简体中文"}}};

/// Texts that are shown from now on are in this language, or in English if there is no translation.
void applyLanguage(const QLocale& locale);

[[nodiscard]] QString translated(Text text);
[[nodiscard]] QString translated(const Message& message);
[[nodiscard]] QString translated(const Error& error);
/// In English, unless it is an `Error`.
[[nodiscard]] QString translated(const std::exception_ptr& error);

[[nodiscard]] inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
/// For a button or a menu, which would take an ampersand for a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);
/// For a tooltip, which would take angle brackets for markup. It wraps, too.
[[nodiscard]] QString plainTip(const QString& text);

/// Each gives a dash for NaN.
[[nodiscard]] QString countText(double count);
[[nodiscard]] QString rateText(double perSecond);
[[nodiscard]] QString shareText(double share);
[[nodiscard]] QString latencyText(double milliseconds);
/// "4k", for an axis.
[[nodiscard]] QString shortCountText(double count);
/// "1:07.3"
[[nodiscard]] QString clockText(Time time, int decimals);
/// "2.5 s", "3 min"
[[nodiscard]] QString spanText(Duration duration);

}  // namespace cachestorm::ui
