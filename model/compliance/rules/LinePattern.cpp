#include "LinePattern.h"

#include "config/reading/Capture.h"
#include "config/reading/Readers.h"
#include "config/reading/SavedConfig.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QRegularExpression>

namespace labgate::compliance {
namespace {

using Form = Lines::Spelling::Form;

const QString flags = R"((?:\(\?[a-z]+\))?)";

/// What a pattern would be had it been typed with care. Lines are matched without indentation and with single spaces.
QString cleaned(QString written, LinePattern::Mode mode)
{
    // YAML does not take typographic quotes for quotes, so they arrive as part of the value.
    static const QRegularExpression quoted(
        QStringLiteral("\\A\\s*[\u2018-\u201f\u00ab](.*)[\u2018-\u201f\u00bb]\\s*\\z"));
    static const QRegularExpression indentation("\\A(" + flags + R"(\^)(?:(?: |\\s|\\t)(?:[+*?]|\{[\d,]+\})?)+)");
    static const QRegularExpression gap(R"( {2,}(?![*+?{]))");
    static const QRegularExpression lineEnd(R"([\r\n]+\z)");
    QString plain = plainTextInQuotes(written.replace(quoted, R"(\1)").replace('\t', ' '));
    return mode == LinePattern::Mode::Regex ? plain.remove(lineEnd).replace(indentation, R"(\1)").replace(gap, " ")
                                            : plain.simplified();
}

/// Whether the regular expression needs a line break, or has a form whose only use is to cross one.
bool spansLines(QString regex)
{
    static const QRegularExpression optional(R"((?<=[(|:])\\n(?=\|)|(?<=\|)\\n(?=[|)])|\(\?<?!\\n\))");
    static const QRegularExpression lineBreak(R"(\A(?:\\[nrR]|\\x0[aA]|\[(?:\\[nr])+\])\z)");
    static const QRegularExpression token(R"((\\x0[aA]|\\.|\[\^?\]?(?:\\.|[^\]])*\]|.)([?*]?))");
    static const QRegularExpression anything(R"(\[\\s\\S\][*+]|\[\\S\\s\][*+]|\(\?[a-z]*s[a-z]*\).*[^\\]\.[*+].)");
    for (const QRegularExpressionMatch &match : token.globalMatch(regex.remove(optional))) {
        if (match.captured(1).contains(lineBreak) && match.captured(2).isEmpty())
            return true;
    }
    return regex.contains(anything);
}

/// Junos prints quotes only where a value needs them, and blanks inside the brackets of a list.
QByteArray asJunosPrints(QString words)
{
    static const QRegularExpression quoted(R"re((?<= )"([\w./:-]+)"(?=[ ;]|\z))re");
    static const QRegularExpression list(R"( \[ ?([^\]"]*?) ?\](?=;?\z))");
    return words.replace(quoted, R"(\1)").replace(list, R"( [ \1 ])").toUtf8();
}

/// Splits at each `|` that stands in no group or class.
QStringList alternativesOf(const QString &regex)
{
    static const QRegularExpression token(R"(\\.|\[\^?\]?(?:\\.|[^\]])*\]|.)");
    QStringList alternatives{QString()};
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(regex)) {
        const QString text = match.captured();
        depth += (text == u"(") - (text == u")");
        if (text == u"|" && depth == 0)
            alternatives << QString();
        else
            alternatives.back() += text;
    }
    return alternatives;
}

/// A match cannot begin inside a secret if it begins at the start of the line, or with a command of several words.
bool mayStartInSecret(QString alternative)
{
    static const QRegularExpression lead("\\A" + flags + R"((?:\\b)?)");
    static const QRegularExpression anchored(R"(\A(?:\^|\\A))");
    static const QRegularExpression blank(R"(\\s\+?)");
    alternative.remove(lead).replace(blank, " ");
    return !alternative.contains(anchored) && !config::isCommonCommand(alternative);
}

} // namespace

LinePattern::LinePattern(const QString &written, Mode mode, Role role)
    : m_mode(mode), m_role(role), m_written(maskSecrets(written)), m_words(cleaned(written, mode).toUtf8()),
      m_regex(mode == Mode::Regex ? Regex::compile(QString::fromUtf8(m_words)) : Regex()),
      m_namesSwitch(m_words.contains("inactive") || m_words.contains("deactivate") || m_words.contains("disabled")),
      m_namesGroups(QByteArray(m_words).replace("apply-groups", "").contains("groups")),
      m_namesList(m_words.contains(mode == Mode::Regex ? "\\[" : " ["))
{
    static const QRegularExpression whole("\\A" + flags + R"(\^?(set\b|/))");
    static const QRegularExpression anyWord("\\A" + flags + R"(\^((?:[\w-]+(?: |\\s))+)\\S\+(?: |\\s)(?![*?{]))");
    if (mode != Mode::Regex) {
        if (const QByteArray printed = asJunosPrints(QString::fromUtf8(m_words)); printed != m_words)
            m_junosWords = printed;
        m_command = RouterOsCommand(QString::fromUtf8(m_words));
        const bool hasProperty = !m_command.properties.isEmpty();
        const QStringList &words = hasProperty ? m_command.properties : m_command.head;
        m_commandSign = words.value(words.size() - 1).section('=', 0, 0).toUtf8();
        return;
    }
    const QString regex = QString::fromUtf8(m_words);
    const QStringList alternatives = alternativesOf(regex);
    m_isNegative = regex.contains(u"(?!") || regex.contains(u"(?<!");
    const QString start = whole.match(regex).captured(1);
    m_startsWithSet = start == u"set";
    m_startsWithMenu = start == u"/";
    m_mayStartInSecret = std::ranges::any_of(alternatives, mayStartInSecret);
    if (alternatives.size() == 1)
        m_beforeAnyWord = anyWord.match(regex).captured(1).replace("\\s", " ");
}

LinePattern::Mode LinePattern::modeOf(const QString &key)
{
    return key == u"regex" ? Mode::Regex : key == u"line" ? Mode::Line : Mode::Start;
}

QString LinePattern::problemOf(const QString &written, Mode mode)
{
    const QString trimmed = written.trimmed();
    if (cleaned(written, mode).isEmpty())
        return Tr::tr("This names no line.");
    if (trimmed.contains('\n') && !trimmed.startsWith(u"(?x"))
        return Tr::tr("This is several lines, and each is matched alone. Write them as a list.");
    if (mode == Mode::Regex && spansLines(trimmed))
        return Tr::tr("This reaches across lines, and each is matched alone. Name the block under 'within'.");
    if (QStringView(u"\u2010\u2011\u2012\u2013\u2014\u2212\u2022").contains(trimmed.front()))
        return Tr::tr("This begins with '%1'. The items of a list begin with a plain '-'.").arg(trimmed.front());
    if (mode != Mode::Regex && (trimmed.startsWith('!') || trimmed.startsWith('#')))
        return Tr::tr("This is a comment, and comments are not read.");
    return {};
}

Result<LinePattern::Match> LinePattern::match(const Lines::Line &line, const Lines &lines, int depth) const
{
    Result<Match> best = takes(Form::Own, line, lines) ? matchSpelling(line.words, line, lines) : Match::No;
    for (const Lines::Spelling &spelling : line.otherSpellings) {
        if (!best || *best == Match::Yes)
            break;
        if (!takes(spelling.form, line, lines) || (spelling.form == Form::Path && spelling.depth < depth))
            continue;
        if (const auto found = matchSpelling(spelling.words, line, lines); !found || *found > *best)
            best = found;
    }
    if (best && *best == Match::Yes && line.isUndecided)
        return Error{
            Tr::tr("It is not known whether line %1, of a group, adds to the config's own value or yields to it.")
                .arg(line.number)};
    return best;
}

bool LinePattern::takes(Form form, const Lines::Line &line, const Lines &lines) const
{
    if (form == Form::Listed)
        return m_namesList && !m_isNegative;
    if (m_mode != Mode::Regex || line.otherSpellings.empty())
        return true;
    // A statement with others under it is only the start of a path, which a pattern for whole lines does not expect.
    if ((form == Form::Path || form == Form::Whole) && line.descendants > 0 && m_role == Role::Content)
        return false;
    if (!m_isNegative)
        return true;
    // What a line lacks, one of its spellings always lacks. So such a pattern gets only the one that it is written for.
    if (lines.syntax() == ConfigSyntax::RouterOs)
        return form == (m_startsWithMenu && line.depth > 0 ? Form::Whole : Form::Own);
    if (lines.syntax() != ConfigSyntax::Junos)
        return form == Form::Own;
    if (m_startsWithSet || (lines.isInSetForm() && m_role == Role::Content && m_mayStartInSecret))
        return form == Form::Whole;
    return form == (m_words.contains(';') || m_words.contains("\\{") ? Form::Punctuated : Form::Own);
}

Result<bool> LinePattern::matches(const QByteArray &words) const
{
    if (m_mode == Mode::Regex) {
        LABGATE_TRY(m_regex);
        const auto found = LABGATE_GET(m_regex->find(words));
        return found.count > 0;
    }
    return fits(words, m_words);
}

bool LinePattern::fits(const QByteArray &words, const QByteArray &pattern) const
{
    const qsizetype size = pattern.size();
    const bool endsThere = words.size() == size || (words.size() > size && m_mode == Mode::Start && words[size] == ' ');
    return endsThere && words.startsWith(pattern);
}

Result<LinePattern::Match> LinePattern::matchSpelling(const QByteArray &words, const Lines::Line &line,
                                                      const Lines &lines) const
{
    if (lines.syntax() == ConfigSyntax::RouterOs && m_mode != Mode::Regex && words.contains(m_commandSign)) {
        if (const Match found = matchCommand(words); found != Match::No)
            return found;
    }
    if (const auto redaction = line.isRedacted ? redactionIn(QString::fromUtf8(words)) : std::nullopt)
        return matchRedacted(*redaction);
    const auto matchesEither = [&](const QByteArray &text) -> Result<bool> {
        if (lines.syntax() == ConfigSyntax::Junos && !m_junosWords.isEmpty() && fits(text, m_junosWords))
            return true;
        return matches(text);
    };
    auto isMatch = matchesEither(words);
    if (isMatch && !*isMatch && m_namesList && !m_isNegative && !line.list.isEmpty()) {
        const QByteArray listed = words.first(words.lastIndexOf(' ') + 1) + line.list;
        isMatch = matchesEither(m_words.endsWith(';') ? listed + ';' : listed);
    }
    LABGATE_TRY(isMatch);
    return *isMatch ? Match::Yes : Match::No;
}

LinePattern::Match LinePattern::matchCommand(const QByteArray &words) const
{
    const RouterOsCommand command(QString::fromUtf8(words));
    const bool isLonger =
        command.head.size() > m_command.head.size() || command.properties.size() > m_command.properties.size();
    if (command.head.mid(0, m_command.head.size()) != m_command.head || (isLonger && m_mode == Mode::Line))
        return Match::No;
    Match found = Match::Yes;
    for (const QString &wanted : m_command.properties) {
        const auto hidesIt = [&](const QString &property) {
            return property.startsWith(wanted.section('=', 0, 0) + '=') && redactionIn(property);
        };
        if (std::ranges::any_of(command.properties, hidesIt))
            found = Match::Unknown;
        else if (!command.properties.contains(wanted))
            return Match::No;
    }
    return found;
}

Result<LinePattern::Match> LinePattern::matchRedacted(const Redaction &redaction) const
{
    const QByteArray before = redaction.before.toUtf8();
    const auto isMatch = LABGATE_GET(matches(before + 'x' + redaction.after.toUtf8()));
    const Match seen = isMatch ? Match::Yes : Match::No;
    if (m_mode != Mode::Regex) {
        // RANCID puts the marker of a Junos name in quotes, which the name does not need.
        const QByteArray start = before.endsWith('"') ? before.chopped(1) : before;
        return m_words.size() > start.size() && m_words.startsWith(start) ? Match::Unknown : seen;
    }
    if (!m_beforeAnyWord.isEmpty() && redaction.before == m_beforeAnyWord && !redaction.after.trimmed().isEmpty() &&
        !redactionIn(redaction.after))
        return seen;
    if (m_regex->readsPast(before.endsWith('"') ? before.chopped(1) : before))
        return Match::Unknown;
    const auto isInStart = LABGATE_GET(matches(before));
    return isInStart ? Match::Yes : m_mayStartInSecret ? Match::Unknown : seen;
}

RouterOsCommand::RouterOsCommand(const QString &text)
{
    static const QRegularExpression search(R"((?<= )\[ ?(find\b[^\]]*?) ?\])");
    QStringList words = config::quotedWords(text.contains('[') ? QString(text).replace(search, R"([ \1 ])") : text);
    if (text.startsWith('/'))
        words = QStringList{"/"} + words.front().split('/', Qt::SkipEmptyParts) + words.mid(1);
    bool isInSearch = false;
    for (QString &word : words) {
        isInSearch = word == u"[" || (isInSearch && word != u"]");
        const bool isProperty = !isInSearch && !word.startsWith('"') && word.contains('=');
        (isProperty || !properties.isEmpty() ? properties : head) << word.remove('"');
    }
}

} // namespace labgate::compliance
