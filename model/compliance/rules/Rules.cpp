#include "Rules.h"

#include "compliance/inventory/PathTemplate.h"
#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "core/system/Files.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace labgate::compliance {
namespace {

constexpr int formatVersion = 1;
const SourceSpan fileStart{.line = 1, .column = 1};

std::vector<Field> fileFields()
{
    std::vector<Field> fields{Field("version", FieldType::Integer).required()};
    for (const Section section : allSections)
        fields.push_back(Field(sectionKey(section), FieldType::Any).list());
    return fields;
}

class FolderReader
{
public:
    FolderReader(Rules &rules, const QHash<QString, QString> &unsaved) : m_rules(rules), m_unsaved(unsaved) {}

    /// A folder's own files come first, since they may declare one of its subfolders a data source.
    void readFolder(const QDir &folder)
    {
        QStringList paths;
        for (const QString &name : folder.entryList({"*.yaml", "*.yml"}, QDir::Files | QDir::System))
            paths << folder.filePath(name);
        for (const QString &path : m_unsaved.keys()) {
            if (QFileInfo(path).path() == folder.path() && path.endsWith(u".yaml") && !paths.contains(path))
                paths << path;
        }
        paths.sort();
        for (const QString &path : std::as_const(paths))
            readRuleFile(path);
        for (const QFileInfo &below : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            const QString real = below.canonicalFilePath();
            if (m_skipped.contains(real) || QFile::exists(real + "/polling_info.yaml"))
                continue;
            m_skipped << real;
            readFolder(below.filePath());
        }
    }

private:
    Result<QString> textOf(const QString &path)
    {
        Result<QString> text = m_unsaved.contains(path) ? m_unsaved[path] : readText(path);
        if (text)
            m_rules.texts[path] = *text;
        return text;
    }

    void readRuleFile(const QString &path)
    {
        RuleFile &file = m_rules.files.emplace_back(RuleFile{path});
        const auto text = textOf(path);
        if (!text)
            return file.problems.error(fileStart, text.error().message);
        file.root = parseYaml(*text, file.problems);
        if (!file.root.exists())
            return;
        if (!file.root.isMap())
            return file.problems.error(fileStart,
                                       Tr::tr("A rule file is a mapping with 'version: 1' and lists such as 'tests'."));
        if (const YamlNode &version = file.root.anyCase("version"); version.integer(formatVersion) != formatVersion)
            return file.problems.error(
                version.span(),
                Tr::tr("This Labgate reads rule files of version %1, not %2.").arg(formatVersion).arg(version.text()));
        const YamlNode lists =
            readRecord(withoutRefused(file.root, file.problems), fileFields(), UnknownKeys::Refuse, {}, file.problems);
        for (const Section section : allSections) {
            int index = 0;
            for (const YamlNode &written : lists[sectionKey(section)].items())
                readRule({.section = section, .file = path, .index = index++}, written, file.problems);
        }
    }

    void readRule(Rule rule, const YamlNode &written, Diagnostics &problems)
    {
        const Field entry = Field(sectionKey(rule.section), FieldType::Record).of(fieldsOf(rule.section, written));
        const int errorsBefore = problems.errorCount();
        rule.values = readField(withoutRefused(written, problems), entry, {}, problems);
        if (!rule.values.exists())
            return;
        rule.name = rule.section == Section::Waivers
                        ? rule.values["test"].text() + ": " + rule.values["devices"].texts().join(", ")
                        : rule.values["name"].text();
        if (problems.errorCount() == errorsBefore)
            checkRule(rule, problems);
        rule.text = rule.values[textKey(rule.section)].text();
        if (rule.values["file"].exists())
            readOwnFile(rule, problems);
        if (rule.section == Section::DataSources && !rule.values["url"].exists())
            m_skipped << QFileInfo(QDir(m_rules.projectFolder), rule.values["path"].text()).canonicalFilePath();
        m_rules.sections[size_t(rule.section)].push_back(std::move(rule));
    }

    void readOwnFile(Rule &rule, Diagnostics &problems)
    {
        const YamlNode &written = rule.values["file"];
        const QString path = QDir::cleanPath(QFileInfo(rule.file).dir().filePath(written.text()));
        // Otherwise a cloned project could hand any file of the user's to the sandbox.
        if (QFile::exists(path) && !liesWithin(path, m_rules.projectFolder))
            return problems.error(written.span(), Tr::tr("'%1' is outside the project.").arg(written.text()));
        const auto text = textOf(path);
        if (!text)
            return problems.error(written.span(), text.error().message);
        rule.textFile = path;
        rule.text = unixText(*text);
    }

    Rules &m_rules;
    const QHash<QString, QString> &m_unsaved;
    QSet<QString> m_skipped;
};

} // namespace

const Rule *Rules::find(Section section, const QString &name) const
{
    const auto found = std::ranges::find((*this)[section], name, &Rule::name);
    return found == (*this)[section].end() ? nullptr : &*found;
}

QStringList Rules::names(Section section) const
{
    return mapped((*this)[section], &Rule::name);
}

std::vector<const Rule *> Rules::nameSetsOf(const Rule &test) const
{
    std::vector<const Rule *> sets;
    for (const Rule &set : (*this)[Section::NameSets]) {
        if (set.values["global"].boolean() || set.values["tests"].texts().contains(test.name))
            sets.push_back(&set);
    }
    std::ranges::sort(sets, {}, [](const Rule *set) { return std::pair(set->values["global"].boolean(), set->name); });
    return sets;
}

Diagnostics &Rules::problemsOf(const Rule &rule)
{
    return std::ranges::find(files, rule.file, &RuleFile::path)->problems;
}

std::vector<Diagnostic> Rules::problemsIn(const Rule &rule) const
{
    std::vector<Diagnostic> problems = std::ranges::find(files, rule.file, &RuleFile::path)->problems.sorted();
    const SourceSpan &span = rule.values.span();
    std::erase_if(problems,
                  [&](const Diagnostic &one) { return one.span.begin < span.begin || one.span.begin >= span.end; });
    return problems;
}

bool Rules::hasErrors() const
{
    return std::ranges::any_of(files, [](const RuleFile &file) { return file.problems.hasErrors(); });
}

QString Rules::problems() const
{
    QStringList lines = mapped(files, [](const RuleFile &file) { return file.problems.format(file.path); });
    lines.removeAll(QString());
    return lines.join('\n');
}

QString rulesFolder(const QString &projectFolder)
{
    return QDir::cleanPath(projectFolder + "/compliance");
}

bool hasCompliance(const QString &projectFolder)
{
    return QFileInfo(rulesFolder(projectFolder)).isDir();
}

QString projectOf(const QString &path)
{
    if (hasCompliance(path))
        return path;
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath()) + '/';
    const qsizetype rules = whole.lastIndexOf("/compliance/");
    const QString project = rules >= 0                 ? whole.left(rules + 1)
                            : QFileInfo(path).isFile() ? QFileInfo(path).absolutePath()
                                                       : whole;
    const QString relative = QDir::current().relativeFilePath(project);
    return QDir::cleanPath(QFileInfo(path).isAbsolute() ? project : relative.isEmpty() ? QString(".") : relative);
}

Rules readRules(const QString &projectFolder, const QHash<QString, QString> &unsaved)
{
    Rules rules{projectFolder};
    FolderReader(rules, unsaved).readFolder(rulesFolder(projectFolder));
    checkReferences(rules);
    return rules;
}

Result<Rules> loadRules(const QString &projectFolder)
{
    Rules rules = readRules(projectFolder);
    if (rules.files.empty())
        return badInput(Tr::tr("There are no rule files in %1/. 'labgate compliance init' adds the starter rules.")
                            .arg(rulesFolder(projectFolder)));
    if (rules.hasErrors())
        return badInput(rules.problems());
    return rules;
}

} // namespace labgate::compliance
