#pragma once

#include <QByteArrayList>
#include <QFile>

namespace labgate::test {

/// The lines that jobText() puts before the first line of `test`.
constexpr int linesBeforeTest = 7;

/// A plain TestCase. In its methods `c` is the context, `device` its first target, and `passed()` adds a passed check.
inline QByteArray jobText(const QByteArrayList &test, const QByteArrayList &cleanup = {}, const QByteArray &top = {})
{
    const auto body = [](const QByteArrayList &lines) { return "        " + lines.join("\n        ") + '\n'; };
    return "import asyncio, os, sys, time\nfrom huginn import *\n" + top +
           "\nclass Job(TestCase):\n    async def test(self, c):\n        device = c.targets[0]\n"
           "        passed = lambda text='fine': c.results.add_result(ResultStatus.PASSED, str(text))\n" +
           body(test) +
           (cleanup.isEmpty() ? QByteArray()
                              : "    async def cleanup(self, c):\n        device = c.targets[0]\n" + body(cleanup));
}

/// A LearningTestCase whose state is the file state.json in the project, and whose comparison is these lines.
inline QByteArray learnerText(const QByteArrayList &compare, const QByteArray &afterGathering = "pass")
{
    return "import asyncio, json\nfrom huginn import *\nclass Job(LearningTestCase):\n"
           "    async def gather_state(self, c):\n        state = json.load(open('state.json'))\n        " +
           afterGathering +
           "\n        return state\n"
           "    async def compare_state(self, *, expected, current, context):\n        " +
           compare.join("\n        ") + '\n';
}

/// A zombie counts as gone.
inline bool isAlive(const QByteArray &process)
{
    QFile status("/proc/" + QString::fromLatin1(process) + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace labgate::test
