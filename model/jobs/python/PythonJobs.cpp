#include "PythonJobs.h"

#include "Interpreter.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <QRegularExpression>

namespace labgate::python {
namespace {

class PythonJob : public Job
{
public:
    PythonJob(JobName name, const QString &source, std::shared_ptr<Interpreter> interpreter)
        : m_name(std::move(name)), m_source(source), m_apparent(m_name.apparentArchetype(source)),
          m_interpreter(std::move(interpreter))
    {
    }

    Archetype archetype() const override { return Archetype::Code; }
    Archetype apparentArchetype() const override { return m_apparent; }
    QString source() const override { return m_name.module + ':' + m_name.className + '\n' + m_source; }
    Result<> run(TestRun &test) const override
    {
        return runSession(*m_interpreter, m_name, m_source, m_apparent, test);
    }

private:
    JobName m_name;
    QString m_source;
    Archetype m_apparent;
    std::shared_ptr<Interpreter> m_interpreter;
};

/// Without importing it, a class can be ruled out only if the file never mentions it.
Result<QString> sourceOf(const JobName &name, const QString &reference)
{
    if (name.file.isEmpty())
        return QString();
    const auto bytes = LABGATE_GET(readFile(name.file));
    const QString source = unixText(QString::fromUtf8(bytes));
    const QRegularExpression mention(R"(import +\*|__getattr__|globals\(|\b)" + name.className + R"(\b)",
                                     QRegularExpression::UseUnicodePropertiesOption);
    if (!name.className.isEmpty() && !source.contains(mention))
        return badInput(Tr::tr("%1: The file has no class %2.").arg(reference, name.className));
    return source;
}

} // namespace

JobSource pythonJobs()
{
    return [shared = std::weak_ptr<Interpreter>()](
               const QString &reference, const QString &project) mutable -> Result<std::shared_ptr<const Job>> {
        auto name = JobName::find(reference, project);
        if (!name)
            return std::shared_ptr<const Job>();
        const auto source = LABGATE_GET(sourceOf(*name, reference));
        const auto interpreter = shared.expired() ? std::make_shared<Interpreter>() : shared.lock();
        shared = interpreter;
        return std::shared_ptr<const Job>(std::make_shared<PythonJob>(*std::move(name), source, interpreter));
    };
}

} // namespace labgate::python
