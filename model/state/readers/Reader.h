#pragma once

#include "Topics.h"
#include "core/fields/Field.h"

#include <QRegularExpression>

/// A platform's reader, as its file describes it. docs/readers.md explains the keys.
namespace labgate::state {

/// Texts by name, in their order. A name comes again for each item of a list.
using NamedTexts = std::vector<std::pair<QString, QString>>;
/// Each pattern matches a whole text.
using NamedPatterns = std::vector<std::pair<QString, QRegularExpression>>;

struct LineRule {
    enum class Action { Record, Another, Detail, Context, Skip, Ignore, Join };

    Action action = Action::Ignore;
    QRegularExpression pattern;
    QStringList groups;
    NamedTexts set;
    NamedPatterns when;
};

struct JsonStep {
    QStringList each;
    QStringList needs;
    NamedPatterns only;
    NamedPatterns skip;
    std::vector<std::pair<QString, QStringList>> take;
    NamedPatterns cut;
    NamedTexts set;
    std::vector<JsonStep> with;
    std::vector<JsonStep> then;
    bool standsAlone = true;
};

/// One command that shows a topic, and how to read its output.
struct Way {
    enum class Vrfs { All, Default, ByInterface, Named };

    const Topic *topic = nullptr;
    QString command;
    Vrfs vrfs = Vrfs::All;
    AddressFamily family = AddressFamily::Any;
    std::vector<QRegularExpression> nothing;
    std::optional<QRegularExpression> lastLine;
    QString lacks;
    std::optional<QRegularExpression> unfit;
    /// Further commands, whose output the same rules read into the same records.
    QStringList adds;
    QHash<QString, std::vector<std::pair<QRegularExpression, QString>>> words;
    std::vector<LineRule> lines;
    std::vector<JsonStep> steps;
    InterfaceNames interfaceNames;
};

/// The name that each group sets, by position. `families2` also sets `families`, since two groups cannot share a name.
QStringList groupsOf(const QRegularExpression &pattern);

QString userReaderFolder();
QStringList readerNames();
bool hasReader(const QString &platform);

/// In the order in which to try them; none if the reader lacks the topic. They last as long as the program.
const Result<std::vector<Way>> &waysOf(const QString &platform, const Topic &topic);
/// Empty for a platform without a reader.
InterfaceNames interfaceNamesOf(const QString &platform);

} // namespace labgate::state
