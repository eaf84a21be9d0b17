#include <csignal>

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace cachestorm::testing;

class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("report.html"), "old");
        // The program inherits both: a write past 1 kB fails, as on a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{1024, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        Program program({"run", "playground", "--set", "duration=1s", "--report", path});
        setrlimit(RLIMIT_FSIZE, &usual);
        const Ending ending = program.ending();
        QCOMPARE(ending.status, 3);
        QVERIFY(ending.err.contains("Cannot write " + path));
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"report.html"});
    }

    void ctrlCLeavesNothingBehind() {
        const QTemporaryDir folder;
        const QString scenario = writeFile(folder.filePath("a.toml"), "duration = '20h'\ntraffic.rate = 200000");
        const QString output = folder.filePath("out");
        // A test that runs in the background ignores it, and would pass that on.
        std::signal(SIGINT, SIG_DFL);
        for (const QStringList& call : {QStringList{"run", scenario, "--report", output},
                                        {"sweep", scenario, "--seeds", "2"},
                                        {"screenshot", scenario, "-o", output}}) {
            Program program(call);
            QVERIFY(!program.waitForFinished(500));
            kill(static_cast<pid_t>(program.processId()), SIGINT);
            QCOMPARE(program.ending().out, "");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.toml"});
        }
    }
};

QTEST_GUILESS_MAIN(MishapsTest)
#include "mishaps_test.moc"
