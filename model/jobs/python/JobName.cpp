#include "JobName.h"
#include "jobs/Catalogue.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate::python {
namespace {

/// Whether a module below this name can only be the project's or, as a twin, the catalogue's.
bool isOurs(const QString &package, const QDir &project)
{
    return package == u"jobs" || QFileInfo(project.filePath(package)).isDir() ||
           !(catalogueEntries() + platformEntries())
                .filter(QRegularExpression("^" + QRegularExpression::escape(package) + '/'))
                .isEmpty();
}

std::optional<Archetype> archetypeByName(const QString &name)
{
    static const QRegularExpression firstWord("^(?:[a-z]+|[A-Z][a-z]+)");
    static const QHash<QString, Archetype> words{{"change", Archetype::Change},
                                                 {"gate", Archetype::Gate},
                                                 {"verify", Archetype::Static},
                                                 {"validate", Archetype::Static},
                                                 {"check", Archetype::Static}};
    const auto found = words.constFind(firstWord.match(name).captured().toLower());
    return found == words.cend() ? std::nullopt : std::optional(*found);
}

QStringList captures(const QRegularExpression &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        found << match.captured(1);
    return found;
}

/// All of it, if no class is named or the class is defined elsewhere.
QString bodyOf(const QString &className, const QString &source)
{
    const QRegularExpression definition(R"((?m)^class +)" + className + R"(\b.*\n(?:(?!class |def ).*\n?)*+)");
    const auto match = className.isEmpty() ? QRegularExpressionMatch() : definition.match(source);
    return match.hasMatch() ? match.captured() : source;
}

} // namespace

std::optional<JobName> JobName::find(const QString &reference, const QString &project)
{
    static const QRegularExpression form(R"(\A(?:(.+\.py)|(\w+(?:\.\w+)*))(?::(\w+))?\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const auto match = form.match(reference);
    if (!match.hasMatch())
        return std::nullopt;
    JobName name{{}, match.captured(2), match.captured(3)};
    const QString stem = QString(name.module).replace('.', '/');
    const QStringList files =
        name.module.isEmpty()
            ? QStringList{match.captured(1)}
            : QStringList{stem + ".py", stem + "/__init__.py", "src/" + stem + ".py", "src/" + stem + "/__init__.py"};
    const QDir folder(project);
    for (const QString &file : files) {
        name.file = QDir::cleanPath(folder.absoluteFilePath(file));
        if (QFileInfo(name.file).isFile())
            return name;
    }
    name.file.clear();
    const bool mayBeInstalled = name.module.contains('.') ? !isOurs(name.module.section('.', 0, 0), folder)
                                                          : !name.module.isEmpty() && !name.className.isEmpty();
    return mayBeInstalled ? std::optional(name) : std::nullopt;
}

Archetype JobName::apparentArchetype(const QString &source) const
{
    static const QRegularExpression declaration(R"((?m)^\s*ARCHETYPE\b[^=\n]*= *["'](\w+)["'])");
    static const QRegularExpression jobClass(R"((?m)^class +(\w+)\s*\([^)]*TestCase\b)");
    static const QRegularExpression volatileBase(R"((?m)^class +\w+\s*\([^)]*VolatileLearningTestCase\b)");
    static const QRegularExpression sending(R"(\.(edit|send_interactive)\s*\()");
    const QString body = bodyOf(className, source);
    const QString declared = captures(declaration, body).value(0).toLower();
    for (const Archetype archetype : {Archetype::Static, Archetype::Volatile, Archetype::Gate, Archetype::Change}) {
        if (declared == archetypeKey(archetype))
            return archetype;
    }
    if (body.contains(volatileBase))
        return Archetype::Volatile;
    const QString fileName = module.isEmpty() ? QFileInfo(file).fileName() : module.section('.', -1);
    for (const QString &name : {className, fileName, captures(jobClass, body).value(0)}) {
        if (const auto archetype = archetypeByName(name))
            return archetype == Archetype::Static && body.contains(sending) ? Archetype::Code : *archetype;
    }
    return Archetype::Code;
}

} // namespace labgate::python
