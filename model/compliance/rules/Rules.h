#pragma once

#include "core/Result.h"
#include "core/fields/Field.h"
#include "core/json/Json.h"
#include "core/yaml/YamlNode.h"

#include <QHash>

#include <QStringList>
#include <array>

namespace labgate::compliance {

/// The lists that a rule file can hold.
enum class Section { Tests, Selectors, NameSets, Serializers, Commands, DataSources, Waivers, Devices };

constexpr std::array allSections{Section::Tests,    Section::Selectors,   Section::NameSets, Section::Serializers,
                                 Section::Commands, Section::DataSources, Section::Waivers,  Section::Devices};

/// "tests", "name_sets", ...
QString sectionKey(Section section);
QString sectionTitle(Section section);
/// The keys of one entry.
const std::vector<Field> &sectionFields(Section section);
/// The same for one that is written: under `match: regex`, a test's lines are patterns, whose spaces count.
std::vector<Field> fieldsOf(Section section, const YamlNode &written);
/// The key under which an entry's own text stands inline, if it has any: "expression", "definitions" or "template".
QString textKey(Section section);
/// Serializers that need no declaration: each method without a template, in lower case.
const QStringList &builtInSerializers();

/// One entry of a section.
struct Rule {
    Section section = Section::Tests;
    /// For a waiver, made of its test and devices.
    QString name;
    QString file;
    /// Position in the file's list.
    int index = 0;
    /// The keys in normal form, with their spans.
    YamlNode values;
    /// The expression, definitions or template, wherever it stands.
    QString text;
    /// Empty if the text is inline.
    QString textFile;

    /// A test made of lines that must or must not be there.
    bool isLineTest() const { return values["must_contain"].exists() || values["must_not_contain"].exists(); }
};

struct RuleFile {
    QString path;
    YamlNode root;
    Diagnostics problems;
};

/// A `compliance/` folder, read whole. After errors it holds what could be read; only one without errors may be run.
struct Rules {
    QString projectFolder;
    std::vector<RuleFile> files;
    /// What each file held when it was read, by path; also those of expressions, name sets and templates.
    QHash<QString, QString> texts;
    std::array<std::vector<Rule>, allSections.size()> sections;

    const std::vector<Rule> &operator[](Section section) const { return sections[size_t(section)]; }
    const Rule *find(Section section, const QString &name) const;
    QStringList names(Section section) const;
    /// Those that serve the test, in the order in which a later one's names win.
    std::vector<const Rule *> nameSetsOf(const Rule &test) const;
    Diagnostics &problemsOf(const Rule &rule);
    /// Those that stand within its text.
    std::vector<Diagnostic> problemsIn(const Rule &rule) const;

    bool hasErrors() const;
    /// Every problem as `file:line:column: message`.
    QString problems() const;
};

QString rulesFolder(const QString &projectFolder);
bool hasCompliance(const QString &projectFolder);
/// The project that a path belongs to: the path of a project, of its `compliance/` folder or of a file in there.
QString projectOf(const QString &path);

/// Reads every YAML file below `compliance/`, except in data sources. Runs nothing and contacts nothing.
/// `unsaved` holds texts, by path, that stand in for files.
Rules readRules(const QString &projectFolder, const QHash<QString, QString> &unsaved = {});

/// Fails with every problem, formatted, unless the rules may be run.
Result<Rules> loadRules(const QString &projectFolder);

/// Reports the keys and values that name a part of Validity that Labgate leaves out, and returns the rest.
YamlNode withoutRefused(const YamlNode &written, Diagnostics &problems);

/// What single fields cannot tell of an entry.
void checkRule(const Rule &rule, Diagnostics &problems);

/// Repeated names, and names that refer to nothing.
void checkReferences(Rules &rules);

/// "eos", "frr" and "ios"
QStringList starterPlatforms();

/// Copies the starter rules of these platforms into `compliance/starter/`, and returns the paths that it wrote.
/// A file that is already there stays as it is.
Result<QStringList> addStarterRules(const QString &projectFolder, const QStringList &platforms);

/// The values of a data source that reads this folder.
JsonObject dataSourceFor(const QString &configsFolder, const QString &projectFolder);
/// Makes a project that runs the starter rules on a folder of configs, which stays as it is.
Result<> startProject(const QString &projectFolder, const QString &configsFolder);

} // namespace labgate::compliance
