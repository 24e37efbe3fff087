#include "RuleProject.h"

#include "compliance/rules/Rules.h"
#include "control/Drafts.h"
#include "core/fields/FieldReader.h"
#include "document/edits/Written.h"

#include <algorithm>

namespace labgate::compliance {
namespace {

/// A document offers text that a crash left, but each takes one of the user's few file watchers.
constexpr size_t mostFilesOpenedAtOnce = 12;

/// The keys that hold names of a section's rules.
std::vector<std::pair<Section, QString>> referencesTo(Section section)
{
    using enum Section;
    if (section == Tests)
        return {{Waivers, "test"}, {NameSets, "tests"}};
    if (section == Selectors)
        return {{Tests, "selectors"}};
    if (section == Serializers)
        return {{Commands, "serializer"}};
    return {};
}

Error gone()
{
    return {RuleProject::tr("It is no longer in the file.")};
}

Result<const Rule *> ruleAt(const RulePlace &place, const Rules &rules)
{
    return place.in(rules) ? Result<const Rule *>(place.in(rules)) : gone();
}

} // namespace

RulePlace RulePlace::at(const Rules &rules, const QString &file, int line)
{
    RulePlace place{.file = file};
    for (const std::vector<Rule> &section : rules.sections) {
        for (const Rule &rule : section) {
            const SourceSpan &span = rule.values.span();
            if (rule.file == file && span.line <= line &&
                line <= span.line + rules.texts[file].mid(span.begin, span.end - span.begin).trimmed().count('\n'))
                place = of(rule);
        }
    }
    return place;
}

RulePlace RulePlace::first(const Rules &rules, const QString &file)
{
    for (const Section section : allSections) {
        for (const Rule &rule : rules[section]) {
            if (file.isEmpty() || file == rule.file || file == rule.textFile)
                return of(rule);
        }
    }
    return {.file = rules.files.empty() ? QString() : rules.files.front().path};
}

const Rule *RulePlace::in(const Rules &rules) const
{
    return findBy(rules[section], *this, &RulePlace::of);
}

RuleProject::RuleProject()
{
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, &RuleProject::noteChange);
}

RuleProject::~RuleProject()
{
    m_undoStack.blockSignals(true);
}

void RuleProject::open(const QString &folder)
{
    m_undoStack.clear();
    std::exchange(m_documents, {}).clear();
    m_folder = folder;
    noteChange();
}

void RuleProject::noteChange()
{
    m_rules.reset();
    m_announcing.start(0);
}

std::shared_ptr<const Rules> RuleProject::rules()
{
    if (m_rules)
        return m_rules;
    QHash<QString, QString> unsaved;
    for (const auto &[path, document] : m_documents) {
        if (document->isOpen() && document->isModified())
            unsaved[path] = document->text();
    }
    const auto rules = std::make_shared<const Rules>(m_folder.isEmpty() ? Rules() : readRules(m_folder, unsaved));
    QStringList watched{hasCompliance(m_folder) ? rulesFolder(m_folder) : m_folder};
    for (const QString &path : rules->texts.keys()) {
        watched << path << QFileInfo(path).path();
        if (rules->texts.size() <= qsizetype(mostFilesOpenedAtOnce))
            (void)document(path,
                           std::ranges::count(rules->files, path, &RuleFile::path) > 0 ? Format::Yaml : Format::Text);
    }
    watched.removeDuplicates();
    watched.removeIf([](const QString &path) { return !QFile::exists(path); });
    if (const QStringList former = m_watcher.files() + m_watcher.directories(); !former.isEmpty())
        m_watcher.removePaths(former);
    if (!m_folder.isEmpty() && !watched.isEmpty())
        m_watcher.addPaths(watched);
    return m_rules = rules;
}

Result<TextDocument *> RuleProject::document(const QString &path, Format format)
{
    if (const auto known = m_documents.find(path); known != m_documents.end())
        return known->second.get();
    std::unique_ptr<TextDocument> opened(format == Format::Yaml ? new YamlDocument(&m_undoStack)
                                                                : new TextDocument(&m_undoStack));
    LABGATE_TRY(opened->openOrStart(path));
    TextDocument *document = (m_documents[path] = std::move(opened)).get();
    connect(document, &TextDocument::changed, this, &RuleProject::noteChange);
    connect(document, &TextDocument::textEdited, this, [this] { m_rules.reset(); });
    emit documentOpened(*document);
    return document;
}

Result<TextDocument *> RuleProject::anyFile(const QString &path)
{
    const auto all = rules();
    return document(path, std::ranges::count(all->files, path, &RuleFile::path) > 0 ? Format::Yaml : Format::Text);
}

Result<YamlDocument *> RuleProject::ruleFile(const QString &path)
{
    const auto opened = LABGATE_GET(document(path, Format::Yaml));
    auto *yaml = qobject_cast<YamlDocument *>(opened);
    return yaml ? Result<YamlDocument *>(yaml) : gone();
}

YamlPath RuleProject::pathOf(const RulePlace &place)
{
    const auto file = ruleFile(place.file);
    return respelled(file ? (*file)->root() : YamlNode(), YamlPath{sectionKey(place.section), place.index});
}

Result<> RuleProject::apply(const QString &description, const Batch &batch)
{
    // Every file is patched before any is changed, so that a refusal changes none.
    std::vector<std::pair<YamlDocument *, QString>> texts;
    for (const auto &[path, edits] : batch) {
        const auto file = LABGATE_GET(ruleFile(path));
        const bool isNew = file->text().trimmed().isEmpty();
        const auto patched =
            LABGATE_GET(patchYaml(isNew ? QString("version: 1\n") : file->text(), respelled(file->root(), edits)));
        texts.emplace_back(file, patched.text);
    }
    m_undoStack.beginMacro(description);
    for (const auto &[file, text] : texts)
        file->replaceText(description, text);
    m_undoStack.endMacro();
    return {};
}

RulePlace RuleProject::append(Section section, const JsonObject &values, Batch &batch)
{
    const auto all = rules();
    const QString top = rulesFolder(m_folder);
    const auto sibling =
        std::ranges::find((*all)[section], top, [](const Rule &rule) { return QFileInfo(rule.file).path(); });
    RulePlace place{section, sibling == (*all)[section].end() ? top + "/rules.yaml" : sibling->file};
    const auto file = ruleFile(place.file);
    place.index = file ? int((*file)->root().anyCase(sectionKey(section)).items().size()) : 0;
    batch[place.file].push_back(YamlEdit::append({sectionKey(section)}, values));
    return place;
}

Result<RulePlace> RuleProject::add(Section section, JsonObject values)
{
    const auto all = rules();
    Batch batch;
    if (const Json *name = values.if_contains("name"))
        values["name"] = json(freeName(JsonView(*name).text(), all->names(section)));
    if (section == Section::Tests && values["selectors"].is_null()) {
        const QString everything = "all";
        if (!all->find(Section::Selectors, everything))
            append(Section::Selectors, {{"name", json(everything)}}, batch);
        values["selectors"] = json(everything);
    }
    const RulePlace place = append(section, values, batch);
    LABGATE_TRY(apply(tr("Add to %1").arg(sectionTitle(section)), batch));
    return place;
}

void RuleProject::redirectReferences(const Rule &rule, const QString &name, Batch &batch)
{
    const auto all = rules();
    for (const auto &[section, key] : referencesTo(rule.section)) {
        for (const Rule &other : (*all)[section]) {
            QStringList names = other.values[key].texts();
            if (!names.contains(rule.name))
                continue;
            const YamlPath path{sectionKey(section), other.index};
            std::ranges::replace(names, rule.name, name);
            names.removeAll(QString());
            if (section == Section::Waivers && names.isEmpty())
                batch[other.file].push_back(YamlEdit::remove(path));
            else if (names.isEmpty())
                batch[other.file].push_back(YamlEdit::remove(path + YamlPath{key}));
            else
                batch[other.file].push_back(YamlEdit::set(
                    path + YamlPath{key}, other.values[key].isList() ? json(names) : json(names.front())));
        }
    }
}

Result<> RuleProject::remove(const RulePlace &place)
{
    const auto all = rules();
    const Rule *rule = LABGATE_GET(ruleAt(place, *all));
    Batch batch{{place.file, {YamlEdit::remove({sectionKey(place.section), place.index})}}};
    // A test that lost a selector in silence would check fewer devices, so that reference stays, as a problem.
    if (place.section == Section::Tests && all->names(place.section).count(rule->name) == 1)
        redirectReferences(*rule, {}, batch);
    return apply(tr("Delete %1").arg(rule->name), batch);
}

Result<> RuleProject::rename(const RulePlace &place, const QString &name)
{
    const auto all = rules();
    const Rule *rule = LABGATE_GET(ruleAt(place, *all));
    if (name == rule->name)
        return {};
    LABGATE_TRY(readScalar(name, Field("name", FieldType::Text), {}));
    if (all->find(place.section, name))
        return Error{tr("The name '%1' is taken.").arg(name)};
    Batch batch{{place.file, {YamlEdit::set({sectionKey(place.section), place.index, "name"}, json(name))}}};
    if (all->names(place.section).count(rule->name) == 1)
        redirectReferences(*rule, name, batch);
    return apply(tr("Rename %1").arg(rule->name), batch);
}

Result<> RuleProject::setText(const RulePlace &place, const QString &text)
{
    const auto all = rules();
    const Rule *rule = LABGATE_GET(ruleAt(place, *all));
    if (!rule->values["file"].exists())
        return setValue(place, textKey(place.section), json(text));
    if (rule->textFile.isEmpty())
        return Error{tr("Its file cannot be read.")};
    const auto file = LABGATE_GET(document(rule->textFile, Format::Text));
    const QString &former = file->text();
    QString written = text.endsWith('\n') ? text : text + '\n';
    if (former.contains("\r\n"))
        written.replace('\n', "\r\n");
    if (former.startsWith(QChar::ByteOrderMark))
        written.prepend(QChar::ByteOrderMark);
    file->replaceText(tr("Edit %1").arg(rule->name), written, "text");
    return {};
}

Result<> RuleProject::setValue(const RulePlace &place, const QString &key, const Json &value)
{
    const auto all = rules();
    const auto file = LABGATE_GET(ruleFile(place.file));
    const Rule *rule = LABGATE_GET(ruleAt(place, *all));
    const YamlPath path = respelled(file->root(), pathOf(place) + YamlPath{key});
    return file->apply(tr("Edit %1").arg(rule->name), {YamlEdit::set(path, value)}, key + QString::number(place.index));
}

Result<> RuleProject::addStarterRules()
{
    LABGATE_TRY(compliance::addStarterRules(m_folder, starterPlatforms()));
    noteChange();
    return {};
}

} // namespace labgate::compliance
