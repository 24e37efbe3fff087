
#include "ReadOnly.h"

#include <QRegularExpression>

namespace labgate {
namespace {

bool isShortFor(const QString &word, QStringView keyword)
{
    return !word.isEmpty() && keyword.startsWith(word);
}

/// Whether a router's command line takes this line for a save, such as `write memory`, `do wr` or `copy run start`.
bool isSaveLine(const QString &line)
{
    QStringList words = line.section('|', 0, 0).simplified().split(' ');
    if (words.front() == u"do")
        words.removeFirst();
    if (isShortFor(words.value(0), u"write") && words.size() <= 2) {
        return words.size() == 1 || isShortFor(words[1], u"memory") || isShortFor(words[1], u"file") ||
               isShortFor(words[1], u"integrated");
    }
    return words.size() == 3 && isShortFor(words[0], u"copy") && isShortFor(words[1], u"running-config") &&
           isShortFor(words[2], u"startup-config");
}

/// In a Unix shell, `w` lists who is logged in.
bool isSaveCommand(const QString &line)
{
    return line.trimmed() != u"w" && isSaveLine(line);
}

} // namespace

bool isOnlyASave(const Change &change)
{
    if (change.kind != Change::Kind::Command)
        return false;
    auto words = splitCommand(change.text);
    if (!words)
        return false;
    if (words->front() == u"sudo")
        words->removeFirst();
    if (words->value(0) != u"vtysh")
        return isSaveCommand(change.text);
    if (words->size() == 2)
        return words->last() == u"-w" || words->last() == u"--writeconfig";
    return words->size() == 3 && words->at(1) == u"-c" && isSaveLine(words->last());
}

FrrWrite frrWriteIn(const Change &change)
{
    static const QRegularExpression writeOption(R"(\bvtysh\b[^;&|\n]*\s["']?(-[a-zA-Z]*w|--w))");
    static const QRegularExpression writeIntegrated(R"(\bw[rite]*\s+i[ntegrad]*\b)");
    // What stands between these may be a line for vtysh, whether it is passed as an option or piped in.
    static const QRegularExpression border(
        R"(["'\n;&|()`]|\d?[<>]|\\n|\s--c\w*=?|\s-[a-zA-Z]*?c|\s-\S*|\b(echo|printf)\b)");

    bool saves = false;
    if (change.kind == Change::Kind::Config) {
        saves = std::ranges::any_of(change.lines(), isSaveLine);
    } else {
        const QString text = QString(change.text).remove("\\\n").replace("\\ ", " ");
        if (text.contains(writeOption))
            return FrrWrite::Integrated;
        saves = text.contains(u"vtysh") ? std::ranges::any_of(text.split(border), isSaveLine)
                                        : std::ranges::any_of(change.lines(), isSaveCommand);
    }
    if (!saves)
        return FrrWrite::None;
    return change.text.contains(writeIntegrated) ? FrrWrite::Integrated : FrrWrite::AsConfigured;
}

} // namespace labgate
