#pragma once

#include "compliance/rules/Rules.h"
#include "core/system/Delay.h"
#include "document/YamlDocument.h"

#include <QFileSystemWatcher>
#include <QUndoStack>

#include <map>

namespace labgate::compliance {

/// Where a rule is written. It stays the same while the rule is edited or renamed.
struct RulePlace {
    Section section = Section::Tests;
    QString file;
    int index = -1;

    static RulePlace of(const Rule &rule) { return {rule.section, rule.file, rule.index}; }
    /// The rule around that line, or else only the file.
    static RulePlace at(const Rules &rules, const QString &file, int line);
    /// The first rule that is written in the file, or in any if that is empty; or else only the first file.
    static RulePlace first(const Rules &rules, const QString &file);
    /// Null if there is none there.
    const Rule *in(const Rules &rules) const;
    bool operator==(const RulePlace &) const = default;
};

/// The open project's rule files, with one undo stack for all of them.
class RuleProject : public QObject
{
    Q_OBJECT

public:
    RuleProject();
    ~RuleProject() override;

    /// An empty folder is no project. Nothing is read until it is asked for.
    void open(const QString &folder);
    const QString &folder() const { return m_folder; }
    QUndoStack *undoStack() { return &m_undoStack; }

    /// With unsaved edits. Never null.
    std::shared_ptr<const Rules> rules();
    /// These last until another project is opened.
    Result<YamlDocument *> ruleFile(const QString &path);
    Result<TextDocument *> anyFile(const QString &path);
    /// With its keys spelled as the file has them.
    YamlPath pathOf(const RulePlace &place);

    /// A `name` among the values is made unique. A test without selectors gets one for all devices.
    Result<RulePlace> add(Section section, JsonObject values);
    /// A test's waivers go with it, and name sets no longer list it.
    Result<> remove(const RulePlace &place);
    /// What refers to it follows.
    Result<> rename(const RulePlace &place, const QString &name);
    /// The expression, definitions or template, inline or in its own file.
    Result<> setText(const RulePlace &place, const QString &text);
    Result<> setValue(const RulePlace &place, const QString &key, const Json &value);
    Result<> addStarterRules();

signals:
    void changed();
    void documentOpened(labgate::TextDocument &document);

private:
    using Batch = std::map<QString, YamlEdits>;

    enum class Format { Text, Yaml };
    Result<TextDocument *> document(const QString &path, Format format);
    Result<> apply(const QString &description, const Batch &batch);
    RulePlace append(Section section, const JsonObject &values, Batch &batch);
    /// With an empty name, the references are dropped.
    void redirectReferences(const Rule &rule, const QString &name, Batch &batch);
    void noteChange();

    QString m_folder;
    std::shared_ptr<const Rules> m_rules;
    QUndoStack m_undoStack;
    std::map<QString, std::unique_ptr<TextDocument>> m_documents;
    QFileSystemWatcher m_watcher;
    Delay m_announcing{0, [this] { emit changed(); }};
};

} // namespace labgate::compliance
