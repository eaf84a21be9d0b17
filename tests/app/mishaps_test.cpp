#include <csignal>

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace cachestorm::testing;

namespace {

struct OldReport {
    [[nodiscard]] QStringList replacement() const {
        return {"run", "playground", "--set", "duration=1s", "--report", path};
    }

    /// A write past 1 kB raises a signal. Ignored, it makes the write fail as on a full disk; otherwise it kills.
    [[nodiscard]] Ending replaceWithLittleRoom(void (*onSignal)(int)) const {
        // The program inherits all of this.
        std::signal(SIGXFSZ, onSignal);
        const rlimit none{};
        setrlimit(RLIMIT_CORE, &none);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{1024, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        Program program(replacement());
        setrlimit(RLIMIT_FSIZE, &usual);
        return program.ending();
    }

    QTemporaryDir folder;
    QString path = writeFile(folder.filePath("report.html"), "old");
};

}  // namespace

class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskLeavesTheOldFile() {
        const OldReport report;
        const Ending ending = report.replaceWithLittleRoom(SIG_IGN);
        QCOMPARE(ending.status, 3);
        QVERIFY(ending.err.contains("Cannot write " + report.path));
        QCOMPARE(readFile(report.path), "old");
        QCOMPARE(QDir(report.folder.path()).entryList(QDir::Files), QStringList{"report.html"});
    }

    void aKillDuringASaveLeavesTheOldFile() {
        const OldReport report;
        QCOMPARE(report.replaceWithLittleRoom(SIG_DFL).status, -1);
        QCOMPARE(readFile(report.path), "old");
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        const OldReport report;
        // Otherwise the programs that root starts may write anywhere.
        if (geteuid() == 0 && prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0) QSKIP("No folder is read-only here.");
        QVERIFY(QFile::setPermissions(report.folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        const Ending ending = launch(report.replacement());
        QFile::setPermissions(report.folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(ending.status, 3);
        QVERIFY2(ending.err.contains("Cannot write " + report.path + ": Permission denied"), qPrintable(ending.err));
        QCOMPARE(readFile(report.path), "old");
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
