#include "ui/look/words.h"

#include <cmath>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include "core/metrics/metric.h"

namespace cachestorm::ui {
namespace {

QString figure(MetricUnit unit, double value) {
    return QString::fromStdString(formatMetric(unit, std::isnan(value) ? std::nullopt : std::optional(value)));
}

void install(const QLocale& locale, const QString& catalogue, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(locale, catalogue, "_", folder)) QCoreApplication::installTranslator(translator);
}

}  // namespace

void applyLanguage(const QLocale& locale) {
    QLocale::setDefault(locale.language() == QLocale::Chinese ? locale : QLocale(QLocale::English));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(locale, "cachestorm", ":/translations");
}

QString translated(Text text) {
    return QCoreApplication::translate("cachestorm::Text", text.english);
}

QString translated(const Message& message) {
    return QString::fromStdString(message.fill(translated(message.pattern()).toStdString()));
}

QString translated(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const Error& known) {
        return translated(known);
    } catch (const std::bad_alloc&) {
        return translated(Text::tr("Out of memory. Use fewer rows or panels."));
    } catch (const std::exception& other) {
        return other.what();
    }
}

QString translated(const Error& error) {
    return QString::fromStdString(
        error.describe([](const Message& message) { return translated(message).toStdString(); }));
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString countText(double count) {
    return figure(MetricUnit::Count, count);
}

QString rateText(double perSecond) {
    return std::isnan(perSecond) ? countText(perSecond)
                                 : translated({Text::tr("{0}/s"), countText(perSecond).toStdString()});
}

QString shareText(double share) {
    return figure(MetricUnit::Share, share);
}

QString latencyText(double milliseconds) {
    return figure(MetricUnit::Milliseconds, milliseconds);
}

QString shortCountText(double count) {
    if (count >= 1e6) return QString::number(count / 1e6, 'g', 4) + 'M';
    return count >= 1e3 ? QString::number(count / 1e3, 'g', 4) + 'k' : QString::number(count, 'g', 4);
}

QString clockText(Time time, int decimals) {
    const auto twoDigits = [](std::int64_t number) { return QString::number(number).rightJustified(2, '0'); };
    QString text =
        time < 1h ? QString::number(time / 1min) : QString::number(time / 1h) + ':' + twoDigits(time % 1h / 1min);
    text += ':' + twoDigits(time % 1min / 1s);
    if (decimals > 0) text += '.' + QString::number(time % 1s / 1ms).rightJustified(3, '0').left(decimals);
    return text;
}

QString spanText(Duration duration) {
    const auto in = [&](Duration unit) { return fmt::format("{:.3g}", toSeconds(duration) / toSeconds(unit)); };
    if (duration >= 48h) return translated({Text::tr("{0} days"), in(24h)});
    if (duration >= 2h) return translated({Text::tr("{0} h"), in(1h)});
    if (duration >= 2min) return translated({Text::tr("{0} min"), in(1min)});
    return translated({Text::tr("{0} s"), in(1s)});
}

}  // namespace cachestorm::ui
