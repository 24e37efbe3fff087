#include "Draft.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/yaml/YamlWriter.h"
#include "engine/AllKinds.h"
#include "lab/Lab.h"
#include "topology/configs/Exclusions.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>

namespace labgate {
namespace {

/// A source that already lies where its copy belongs needs none.
bool isInPlace(const DraftFile &file, const QString &path)
{
    return !file.source.isEmpty() && QFileInfo(file.source).canonicalFilePath() == QFileInfo(path).canonicalFilePath();
}

bool isTaken(const QString &path)
{
    return QFileInfo::exists(path) || QFileInfo(path).isSymLink();
}

Result<> create(const DraftFile &file, const QString &path)
{
    if (!QDir().mkpath(QFileInfo(path).path()))
        return Error{Tr::tr("Cannot write %1: %2").arg(path, qt_error_string(errno))};
    QFile made(file.source.isEmpty() ? path : file.source);
    const QFile::Permissions own = QFile::ReadOwner | QFile::WriteOwner;
    const QFile::Permissions usual = own | QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther;
    if (!file.source.isEmpty() ? made.copy(path)
                               : made.open(QIODevice::WriteOnly | QIODevice::NewOnly, file.isPrivate ? own : usual) &&
                                     made.write(file.content) == file.content.size() && made.flush())
        return {};
    const Error failure{Tr::tr("Cannot write %1: %2").arg(path, made.errorString())};
    if (made.isWritable())
        made.remove();
    return failure;
}

QString notesPath(const QDir &folder)
{
    QString path = folder.filePath("import-notes.txt");
    for (int number = 2; isTaken(path); ++number)
        path = folder.filePath(QString("import-notes-%1.txt").arg(number));
    return path;
}

/// What holds for several nodes is one note.
void sayOnce(const ImportNote &note, std::vector<ImportNote> &notes)
{
    const auto same = std::ranges::find(notes, note.text, &ImportNote::text);
    if (same == notes.end() || same->subject.isEmpty() || note.subject.isEmpty())
        notes.push_back(note);
    else if (same->subject.section(", ", -1) != note.subject)
        same->subject += ", " + note.subject;
}

/// A line that one router refuses may be right on another.
void keepToTheirNodes(LabLimits &limits, const Topology &topology)
{
    for (const QString &name : exclusionNames(limits)) {
        QSet<QString> refusing;
        for (const LabLimit &limit : limits) {
            if (limit.name == name)
                refusing << limit.node;
        }
        const bool hitsOthers = std::ranges::any_of(topology.nodes, [&](const Node &node) {
            return !refusing.contains(node.name) &&
                   (!excludedCommands(setupOf(node), {name}).empty() ||
                    (node.config && !excludedLines(node.config->text, node.type, {name}).empty()));
        });
        for (LabLimit &limit : limits) {
            if (hitsOthers && limit.name == name)
                limit.name.prepend(limit.node + ": ");
        }
    }
}

QString entry(const QString &subject, const QString &text)
{
    return "  " + (subject.isEmpty() ? text : subject + ": " + text);
}

} // namespace

QString headingOf(ImportNote::Kind kind)
{
    return QStringList{Tr::tr("Guessed"), Tr::tr("Not carried over"), Tr::tr("Good to know")}.at(int(kind));
}

void Draft::guess(const QString &subject, const QString &text)
{
    notes.push_back({ImportNote::Kind::Guess, subject, maskSecrets(text)});
}

void Draft::leaveOut(const QString &subject, const QString &text)
{
    sayOnce({ImportNote::Kind::LeftOut, subject, maskSecrets(text)}, notes);
}

void Draft::advise(const QString &subject, const QString &text)
{
    sayOnce({ImportNote::Kind::Advice, subject, maskSecrets(text)}, notes);
}

QString Draft::report() const
{
    std::array<QStringList, 3> byKind;
    for (const ImportNote &note : notes)
        byKind.at(size_t(note.kind)) << entry(note.subject, note.text);
    QStringList open;
    QStringList answered;
    for (const ImportQuestion &question : questions) {
        if (question.isOpen())
            open << entry(question.id, question.text + ' ' + Tr::tr("Answer with %1.").arg(question.form));
        else if (question.answer.isEmpty())
            byKind[0] << entry(question.id, question.text + ' ' + Tr::tr("Guess: %1").arg(question.guess));
        else
            answered << entry(question.id, question.text + ' ' + question.answer);
    }
    QStringList excluded;
    QStringList refused;
    for (const LabLimit &limit : limits) {
        if (limit.name.isEmpty())
            refused << entry({}, limit.format());
        else
            excluded << entry({}, limit.format() + "  [" + limit.name + ']');
    }

    QStringList parts;
    const auto add = [&](const QString &heading, const QStringList &lines) {
        if (!lines.isEmpty())
            parts << heading + ":\n" + lines.join('\n');
    };
    for (size_t kind = 0; kind < byKind.size(); ++kind)
        add(headingOf(ImportNote::Kind(kind)), byKind.at(kind));
    add(Tr::tr("Answered"), answered);
    add(Tr::tr("Not known"), open);
    add(Tr::tr("What this lab cannot honour, with the names that exclude it"), excluded);
    add(Tr::tr("What keeps the lab from booting"), refused);
    return parts.join("\n\n");
}

QByteArray topologyText(const JsonObject &topology)
{
    QString text;
    for (const auto &[name, value] : topology) {
        const bool isLong = name == "nodes" || name == "links" || name == "tests" || name == "scenarios";
        text += isLong ? QString("\n") : QString();
        if ((name != "links" && name != "tests") || value.as_array().empty()) {
            text += blockYaml(JsonObject{{name, value}});
            continue;
        }
        text += QString::fromStdString(name) + ":\n";
        for (const Json &item : value.as_array())
            text += "  - " + flowYaml(item) + '\n';
    }
    return text.toUtf8();
}

QString usableName(const QString &text, qsizetype length)
{
    static const QRegularExpression unusable("[^A-Za-z0-9_.-]+");
    static const QRegularExpression lead(R"(\A[.-]+)");
    const QString name = text.trimmed().replace(unusable, "-").remove(lead).left(length);
    return name.isEmpty() ? QString("unnamed") : name;
}

QString takeName(const QString &wanted, QSet<QString> &taken, qsizetype length)
{
    QString name = usableName(wanted, length);
    for (int number = 2; taken.contains(name); ++number) {
        const QString suffix = '-' + QString::number(number);
        name = usableName(wanted, length - suffix.size()) + suffix;
    }
    taken << name;
    return name;
}

Result<GateFile> tryDraft(const Draft &draft, LabLimits *limits, const RunContext &context)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Error{folder.errorString()};
    for (auto file = draft.files.begin(); file != draft.files.end(); ++file) {
        const QString path = folder.filePath(file.key());
        QDir().mkpath(QFileInfo(path).path());
        if (file->source.isEmpty() || !QFile::link(QFileInfo(file->source).absoluteFilePath(), path))
            LABGATE_TRY(create(*file, path));
    }
    const auto relative = [&](Error error) {
        error.message.remove(folder.path() + '/');
        return error;
    };
    auto file = loadGateFile(folder.filePath(QString::fromLatin1(topologyFileName)), allKinds());
    if (!file)
        return relative(file.error());
    for (Node &node : file->topology.nodes) {
        if (node.config)
            node.config->file.remove(folder.path() + '/');
    }
    if (limits) {
        auto found = Lab::findLimits(file->topology, context);
        if (!found)
            return relative(found.error());
        *limits = *std::move(found);
    }
    return file;
}

Result<LabLimits> findAllLimits(const Drafter &drafter, ImportChoices choices, const RunContext &context)
{
    // Leaving out a block can make FRR refuse what refers to it.
    constexpr int mostTrials = 5;
    choices.beyondLab.clear();
    LabLimits all;
    for (int trial = 0; trial < mostTrials; ++trial) {
        LabLimits found;
        const GateFile file = LABGATE_GET(tryDraft(LABGATE_GET(drafter(choices)), &found, context));
        keepToTheirNodes(found, file.topology);
        const QStringList known = mapped(all, &LabLimit::format);
        std::ranges::copy_if(found, std::back_inserter(all),
                             [&](const LabLimit &limit) { return !known.contains(limit.format()); });
        if (exclusionNames(all) == choices.beyondLab)
            break;
        choices.beyondLab = exclusionNames(all);
    }
    return all;
}

Result<> checkNothingInTheWay(const Draft &draft, const QString &folder)
{
    QStringList existing;
    for (auto file = draft.files.begin(); file != draft.files.end(); ++file) {
        if (const QString path = QDir(folder).filePath(file.key()); isTaken(path) && !isInPlace(*file, path))
            existing.insert(file.key() == draft.mainFile ? 0 : existing.size(), file.key());
    }
    if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
        return badInput(Tr::tr("%1 is not a folder.").arg(folder));
    if (existing.isEmpty())
        return {};
    constexpr qsizetype shown = 3;
    const QString first = existing.mid(0, shown).join(", ");
    return badInput(Tr::tr("%2 already has %1, and no file is ever overwritten. Choose another folder.")
                        .arg(existing.size() > shown ? Tr::tr("%1 and more").arg(first) : first, folder));
}

Result<> writeDraft(const Draft &draft, const QString &folder)
{
    LABGATE_TRY(checkNothingInTheWay(draft, folder));
    QMap<QString, DraftFile> files;
    for (auto file = draft.files.begin(); file != draft.files.end(); ++file) {
        if (const QString path = QDir(folder).filePath(file.key()); !isInPlace(*file, path))
            files.insert(path, *file);
    }
    if (const QString report = draft.report(); !report.isEmpty() && !draft.mainFile.contains(".clab."))
        files.insert(notesPath(folder), {QString(draft.summary + "\n\n" + report + '\n').toUtf8()});
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (const auto created = create(*file, file.key()); !created) {
            while (file != files.begin())
                QFile::remove((--file).key());
            return created.error();
        }
    }
    return {};
}

} // namespace labgate
