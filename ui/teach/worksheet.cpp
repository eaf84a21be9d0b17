#include "ui/teach/worksheet.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

#include "ui/look/words.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {

QString worksheetHtml(const Lesson& lesson, const std::vector<Findings>& findings) {
    const auto tag = [](const char* name, const QString& text) {
        return QString("<%1>%2</%1>").arg(name, text.toHtmlEscaped());
    };
    const QString blank = "<p style='color: gray'>" + QString(84, '_') + "</p>";
    QString sheet = tag("h1", content(lesson.title)) + tag("p", translated(Text::tr("Name:")));
    QString key = "<h1 style='page-break-before: always'>" + translated(Text::tr("Answer key")) + "</h1>";
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const Step& step = lesson.steps[index];
        const QString heading = tag("h3", QString("%1. %2").arg(index + 1).arg(content(step.title)));
        const auto choice = [&](std::size_t number) {
            return QString("%1. %2").arg(QChar('A' + static_cast<int>(number)), content(step.choices[number]));
        };
        sheet += heading + tag("p", content(step.text)) + "<p>" + tag("b", content(step.question));
        for (std::size_t number = 0; number < step.choices.size(); ++number)
            sheet += "<br>☐ " + tag("span", choice(number));
        sheet += "</p>" + tag("p", translated(Text::tr("What happened, and why?"))) + blank + blank;
        key += heading + (step.choices.empty() ? "" : tag("b", choice(step.answer))) +
               tag("p", toQString(findings.at(index).fill(content(step.explanation).toStdString())));
    }
    return sheet + key;
}

std::string toPdf(const QString& html) {
    QTextDocument document;
    QFont font = document.defaultFont();
    font.setPointSize(10);
    document.setDefaultFont(font);
    document.setHtml(html);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    document.print(&pdf);
    return bytes.data().toStdString();
}

}  // namespace cachestorm::ui
