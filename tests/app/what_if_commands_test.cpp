#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/worlds.h"

using namespace cachestorm::testing;

class WhatIfCommandsTest : public QObject {
    Q_OBJECT

    QString scenario() {
        return writeFile(folder_.filePath("a.toml"),
                         (cachedWorld("4s", 500) + eventAt("1s", "cache_outage") +
                          "[[panel]]\nname = '=1+1<b>'\ndatabase.connections = 1\n"
                          "[[panel]]\nname = 'Ready'\ndb_rate_limit.rate = 300\nfallback = true\n[[expect]]\npanel = "
                          "'Ready'\nmetric = 'degraded'\nmax = 1e6")
                             .c_str());
    }

    QTemporaryDir folder_;

private slots:
    void shardsTogetherAreTheWhole() {
        const QStringList sweep{"sweep",
                                scenario(),
                                "--csv",
                                "--seeds",
                                "2",
                                "--vary",
                                "traffic.rate=10,20",
                                "--vary",
                                "panel.Ready.mutex.lease=1s,2s"};
        QStringList whole = launch(sweep).lines();
        QVERIFY(whole.takeFirst().startsWith("traffic.rate,panel.Ready.mutex.lease,panel,seed,requests,correct,"));
        QCOMPARE(whole.size(), 16);
        QVERIFY(whole[1].startsWith("10,1s,'=1+1<b>,2,"));
        QStringList parts;
        for (const auto* shard : {"1/3", "2/3", "3/3"})
            parts += launch(sweep + QStringList{"--threads", "1", "--shard", shard}).lines().mid(1);
        parts.sort();
        whole.sort();
        QCOMPARE(parts, whole);
        QCOMPARE(launch(sweep + QStringList{"--shard", "0/3"}).status, 2);
    }

    void searchesPrintJson() {
        QCOMPARE(launch({"sweep", scenario(), "--suggest", "--json"}).json()["suggestions"][0]["sets"][0]["defenses"],
                 QJsonArray());
        const QJsonObject found =
            launch({"sweep", scenario(), "--find-limit", "cache.ttl", "--seeds", "1", "--json"}).json();
        QCOMPARE(found["limits"][0]["holds"], "everywhere");
    }

    void theReportAnswersTheDrillAndKeepsNamesAsText() {
        const QString path = folder_.filePath("report.html");
        QCOMPARE(launch({"run", scenario(), "--report", path}).status, 0);
        const QString html = readFile(path);
        QVERIFY(html.contains("=1+1&lt;b&gt;") && !html.contains("=1+1<b>"));
        for (const auto* outside : {"<script", "http", "src=", "href="}) QVERIFY2(!html.contains(outside), outside);
        for (const auto* part : {"No: it was 100% busy", "Yes: it was 3", "Yes: the first came",
                                 "got a stand-in, and 0 got nothing", "<svg", "kind = &quot;cache_outage&quot;"})
            QVERIFY2(html.contains(part), part);
    }
};

QTEST_GUILESS_MAIN(WhatIfCommandsTest)
#include "what_if_commands_test.moc"
