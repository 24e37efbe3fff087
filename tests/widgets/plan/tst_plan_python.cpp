#include "support/devices/IosXeNetwork.h"
#include "support/window/Photograph.h"
#include "support/window/PlanBench.h"

#include <QPlainTextEdit>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray plan = R"(test_cases:
  CLEAR: {title: Clear a peer, job: jobs/change_clear.py, target: {devices: [R1]}}
test_case_groups:
  act: {tests: [CLEAR]}
scenarios:
  main:
    phases:
      change: {test_case_groups: [act]}
)";

const QByteArray job = R"(from pathlib import Path

from huginn import ResultStatus, TestCase

Path(__file__).with_name("imported").touch()


class Clear(TestCase):
    async def setup(self, context):
        pass

    async def test(self, context):
        await context.broker.execute(context.targets[0], "clear ip bgp 192.0.2.2", use_cache=False)
        context.results.add_result(ResultStatus.PASSED, "Cleared")

    async def cleanup(self, context):
        pass
)";

struct Site : PlanBench {
    IosXeNetwork network;

    explicit Site(const QByteArray &code)
    {
        openProject(
            {{"testbed.yaml", network.testbed()}, {"test_plan/plan.yaml", plan}, {"jobs/change_clear.py", code}});
        clickInOutline("CLEAR");
    }

    bool wasImported() const { return QFile::exists(path("jobs/imported")); }
};

} // namespace

class PlanPythonTest : public QObject
{
    Q_OBJECT

private slots:
    void runsOnlyOnceTrustedAndSendsOnlyOnceApproved()
    {
        Site site(job);
        QVERIFY(site.run("plan.preview"));
        VERIFY_CONTAINS(site.textOf("previewCode"), "cannot be listed");
        site.clickButton("Approve and send");
        photograph(site.widget("untrusted")->window(), "trust");
        site.clickButton("Cancel");
        QVERIFY(site.waitUntilIdle());
        site.trigger("plan.learn");
        site.widget("untrusted");
        site.clickButton("Cancel");
        QVERIFY(!site.wasImported());

        site.trigger("plan.run");
        site.clickButton("Trust and run");
        VERIFY_CONTAINS(site.linesOf("preview"), "The Python job jobs/change_clear.py runs");
        QVERIFY(!site.wasImported());
        site.clickButton("Approve and send");
        TRY_CONTAINS(site.linesOf("preview"), "clear ip bgp 192.0.2.2");
        photograph(site.widget("preview")->window(), "python-approval");
        QVERIFY(site.wasImported());
        site.clickButton("Cancel");
        QVERIFY(site.waitUntilIdle());
        QCOMPARE(site.statusOf("CLEAR"), "Blocked");
        QCOMPARE(site.network.changesSentTo("R1"), QByteArrayList());

        site.trigger("plan.run");
        site.clickButton("Approve and send");
        TRY_CONTAINS(site.linesOf("preview"), "clear ip bgp 192.0.2.2");
        site.clickButton("Approve and send");
        QVERIFY(site.waitUntilIdle());
        QCOMPARE(site.statusOf("CLEAR"), "Passed");
        QCOMPARE(site.network.changesSentTo("R1"), {"clear ip bgp 192.0.2.2"});

        putFile(site.path("jobs/change_clear.py"), job + "# changed\n");
        site.trigger("plan.run");
        site.widget("untrusted");
    }

    void aTracebackLeadsToItsLine()
    {
        Site site(QByteArray(job).replace("await context.broker.execute", "missing"));
        site.trigger("plan.run");
        site.clickButton("Trust and run");
        site.clickButton("Approve and send");
        QTRY_COMPARE_WITH_TIMEOUT(site.statusOf("CLEAR"), "Error", 30'000);
        TRY_CONTAINS(site.textOf("traceback"), "NameError");
        photograph(&site.window(), "traceback");
        site.clickButton("jobs/change_clear.py, line 13");
        QCOMPARE(site.widget<QPlainTextEdit>("yamlEditor")->textCursor().blockNumber(), 12);
        photograph(&site.window(), "source");
    }

    void theInterpreterIsTheOneThatWasSet()
    {
        Site site(job);
        const QString wrapper = site.home() + "/my-python";
        putFile(wrapper, "#!/bin/sh\ntouch \"$0.ran\"\nexec python3 \"$@\"\n");
        QFile::setPermissions(wrapper, QFile::ReadOwner | QFile::ExeOwner);
        site.trigger("plan.interpreter");
        site.type("interpreter", wrapper + "-missing");
        QVERIFY(!site.widget("accept")->isEnabled());
        photograph(site.widget("accept")->window(), "interpreter");
        site.type("interpreter", wrapper);
        site.clickButton("Use it");
        site.trigger("plan.run");
        site.clickButton("Trust and run");
        site.clickButton("Approve and send");
        TRY_CONTAINS(site.linesOf("preview"), "clear ip bgp");
        QVERIFY(QFile::exists(wrapper + ".ran"));
    }
};

QTEST_MAIN(PlanPythonTest)
#include "tst_plan_python.moc"
