#include "SavedConfig.h"

#include "Capture.h"
#include "Readers.h"
#include "Redaction.h"
#include "config/JunosStatements.h"
#include "config/prediction/Grammar.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"

#include <QRegularExpression>
#include <algorithm>

namespace labgate {

using namespace config;

namespace {

using SourceLines = std::vector<SourceLine>;

Result<SourceLines> cleanLines(QString text)
{
    // A terminal's log may end a line with CR CR LF.
    text.replace("\r\r\n", "\n");
    SourceLines lines = sourceLines(withRedactedLinesRestored(plainText(unixText(text))));
    LABGATE_TRY(checkHasNoPager(lines));
    LABGATE_TRY(checkExportIsWhole(lines));
    return lines;
}

/// Each line keeps its number.
QString textOf(const SourceLines &lines)
{
    QString text;
    int number = 1;
    for (const SourceLine &line : lines)
        text += QString(line.number - std::exchange(number, line.number), '\n') + QString(line.indent, ' ') + line.text;
    return text;
}

const SourceLine *firstStatement(const SourceLines &lines)
{
    const auto first = std::ranges::find_if_not(lines, isRemarkOrHeading, &SourceLine::text);
    return first == lines.end() ? nullptr : &*first;
}

/// Other platforms write `set` lines and braces too, so a text that this reader refuses may still be sound.
std::optional<ConfigSyntax> likelySyntax(const SourceLines &lines)
{
    static const QRegularExpression menu(R"(\A/[a-z])");
    const SourceLine *first = firstStatement(lines);
    if (!first)
        return std::nullopt;
    if (first->text.contains(menu))
        return ConfigSyntax::RouterOs;
    const bool hasBraces = first->text.endsWith(';') || first->text.endsWith('{') || first->text.startsWith(u"/*");
    const auto isStatement = [](const SourceLine &line) { return line.text.endsWith(';'); };
    if (first->text.startsWith(u"set ") || (hasBraces && std::ranges::any_of(lines, isStatement)))
        return ConfigSyntax::Junos;
    return std::nullopt;
}

Result<SavedConfig> readJunosAsWritten(const SourceLines &lines)
{
    auto nodes = LABGATE_GET(readJunos(textOf(lines)));
    SavedConfig config{ConfigSyntax::Junos, std::move(nodes)};
    if (const SourceLine *first = firstStatement(lines);
        first && first->text.startsWith(u"set ") && !first->text.endsWith(';')) {
        for (const SourceLine &line : lines) {
            if (!line.text.startsWith('#'))
                config.setLines[line.number] = line.text.simplified();
        }
    }
    return config;
}

/// A command of RouterOS's script language, such as `:delay 1`, stands in no menu.
Result<SavedConfig> readRouterOsAsWritten(const SourceLines &lines)
{
    SourceLines commands;
    ConfigNodes script;
    for (const SourceLine &line : lines) {
        if (line.text.startsWith(':') && (commands.empty() || !commands.back().text.endsWith('\\')))
            script.append({.line = line.text.simplified(), .lineNumber = line.number});
        else
            commands.push_back(line);
    }
    const auto nodes = LABGATE_GET(readRouterOs(textOf(commands)));
    return SavedConfig{ConfigSyntax::RouterOs, nodes + script};
}

/// Whether a line that only a section takes stands at the margin.
bool hasLostIndentation(const SourceLines &lines)
{
    static const QRegularExpression member(
        R"(\A(?:no )?(?:neighbor |description |shutdown\z|switchport (?:mode|access|trunk)|ip address \d|)"
        R"(address-family |transport (?:in|out)put|network \d|exec-timeout |access-class |(?:\d+ )?(?:permit|deny) ))");
    return std::ranges::any_of(lines,
                               [](const SourceLine &line) { return line.indent == 0 && line.text.contains(member); });
}

/// Indents the lines as the device would nest them. Fails if the place of a line is a guess, but indents them even so.
Result<> indentByGrammar(SourceLines &lines, ConfigSyntax syntax)
{
    SourceLines typed = lines;
    for (size_t i = 0; i < typed.size(); ++i) {
        // A file goes on past an `end`. On IOS, the `!` that the device prints after a section tells where that ends.
        const bool isSeparator = syntax == ConfigSyntax::Ios && typed[i].text == u"!" && typed[i].indent == 0 &&
                                 i + 1 < typed.size() && typed[i + 1].indent == 0 &&
                                 !hasLostIndentation({typed[i + 1]});
        if (isSeparator || typed[i].text == u"end")
            typed[i].text = "configure";
    }
    const std::vector<TypedLine> placed = placeTypedLines(textOf(typed), syntax);
    const SourceLine *guessed = nullptr;
    const SourceLine *doubted = nullptr;
    for (size_t i = 0; i < lines.size(); ++i) {
        const TypedLine &line = placed[i];
        if (line.role == TypedLine::Role::Comment || line.context.value(0).startsWith(u"banner "))
            continue;
        // An exit shows that the lines before it were in the section.
        if (isExit(line.line))
            guessed = nullptr;
        else if (line.context.isEmpty() && !doubted)
            doubted = guessed;
        if (line.isPlaceGuessed && !guessed)
            guessed = &lines[i];
        lines[i].indent = int(line.context.size());
        if (line.role == TypedLine::Role::Opener && line.line.section(' ', 0, 0) != line.text.section(' ', 0, 0))
            lines[i].text = line.line;
    }
    if (const SourceLine *line = doubted ? doubted : guessed)
        return errorAt(line->number, Tr::tr("Without indentation, the section of this line is not known: %1")
                                         .arg(maskSecrets(line->text).left(80)));
    return {};
}

Result<SavedConfig> readByIndentation(SourceLines lines, std::optional<ConfigSyntax> syntax, bool needsGrammar)
{
    const Result<> nesting = needsGrammar ? indentByGrammar(lines, syntax.value_or(ConfigSyntax::Ios)) : Result<>();
    auto nodes = LABGATE_GET(readIndentedAsWritten(lines, syntax));
    return SavedConfig{syntax, std::move(nodes), {}, nesting};
}

Result<SavedConfig> readStructured(const SourceLines &lines, ConfigSyntax syntax)
{
    return syntax == ConfigSyntax::Junos ? readJunosAsWritten(lines) : readRouterOsAsWritten(lines);
}

/// FRR reads a file whatever its indentation. What a device has printed is indented as the device nests it.
bool needsGrammar(const SourceLines &lines, std::optional<ConfigSyntax> syntax)
{
    if (std::ranges::all_of(lines, [](const SourceLine &line) { return line.indent == 0; }))
        return true;
    if (lines.front().text.startsWith(u"Building configuration") || lines.front().text.contains(u"Command: show run"))
        return false;
    return syntax == ConfigSyntax::Frr || hasLostIndentation(lines);
}

Result<> checkBracesClose(const SourceLines &lines)
{
    qsizetype open = 0;
    for (const SourceLine &line : lines) {
        if (!isRemarkOrHeading(line.text))
            open += line.text.count('{') - line.text.count('}');
    }
    const SourceLine *first = firstStatement(lines);
    if (open > 0 && first && (first->text.endsWith(u'{') || first->text.endsWith(u'}') || first->text.endsWith(u';')))
        return errorAt(lines.back().number, Tr::tr("The config ends in the middle of a statement."));
    return {};
}

/// Whether a text that the Junos reader refuses would be misread line by line too. That is so if it is cut in its last
/// statement, or if some of its lines change what others mean.
bool isBrokenJunos(const SourceLines &lines)
{
    static const QRegularExpression edit(R"(\A(?:delete|deactivate|rename|wildcard delete) )");
    const bool isSetForm = firstStatement(lines)->text.startsWith(u"set ");
    bool isInQuote = false;
    for (const SourceLine &line : lines) {
        if (!isInQuote && (line.text.contains(u"apply-groups ") || (isSetForm && line.text.contains(edit))))
            return true;
        isInQuote ^= (isInQuote || !line.text.startsWith('#')) && hasOpenQuote(line.text);
    }
    return isSetForm && (isInQuote || (lines.size() > 1 && QStringView(u"set deactivate").contains(lines.back().text)));
}

Result<SavedConfig> readBackup(SourceLines lines, std::optional<ConfigSyntax> syntax)
{
    const std::optional<ConfigSyntax> likely = syntax ? syntax : likelySyntax(lines);
    if (likely == ConfigSyntax::Junos || likely == ConfigSyntax::RouterOs) {
        auto config = readStructured(lines, *likely);
        if (config && likely == ConfigSyntax::Junos)
            LABGATE_TRY(applyJunosGroups(*config));
        if (config || syntax || likely == ConfigSyntax::RouterOs || isBrokenJunos(lines))
            return config;
    }
    if (syntax == ConfigSyntax::Nftables)
        syntax.reset();
    if (!syntax)
        LABGATE_TRY(checkBracesClose(lines));
    LABGATE_TRY(checkReachesEnd(lines));
    const bool byGrammar = needsGrammar(lines, syntax);
    auto config = readByIndentation(std::move(lines), syntax, byGrammar);
    if (config)
        LABGATE_TRY(checkHasNoComplaint(config->nodes));
    return config;
}

bool isOdd(QChar character)
{
    return character.unicode() > 0x7f || character == '\t';
}

QChar plainFormOf(QChar character)
{
    if (character.isSpace() && character.unicode() > 0x7f)
        return ' ';
    if (QStringView(u"\u2018\u2019\u201a\u201b").contains(character))
        return '\'';
    return character.category() == QChar::Punctuation_Dash || character == u'\u2212' ? QChar('-') : character;
}

void appendPlainLine(QStringView line, QString &plain)
{
    constexpr qsizetype tabWidth = 8;
    const qsizetype start = plain.size();
    // Beside plain quotes, typographic ones are part of a quoted value, which they must not end.
    const bool hasPlainQuote = line.contains(u'"');
    for (const QChar character : line) {
        if (!isOdd(character))
            plain += character;
        else if (character == '\t')
            plain += QString(tabWidth - (plain.size() - start) % tabWidth, ' ');
        else if (QStringView(u"\u201c\u201d\u201e\u201f\u00ab\u00bb").contains(character))
            plain += hasPlainQuote ? character : QChar('"');
        else if (character.category() != QChar::Other_Format)
            plain += plainFormOf(character);
    }
}

} // namespace

Result<SavedConfig> parseBackup(const QString &text, std::optional<ConfigSyntax> syntax)
{
    auto lines = LABGATE_GET(cleanLines(text));
    dropSession(lines);
    LABGATE_TRY(checkHoldsConfig(lines));
    LABGATE_TRY(checkHoldsOneConfig(lines));
    return readBackup(std::move(lines), syntax);
}

Result<SavedConfig> parseOutput(const QString &text, std::optional<ConfigSyntax> syntax)
{
    const auto lines = LABGATE_GET(cleanLines(text));
    if (const auto likely = syntax ? syntax : likelySyntax(lines)) {
        if (auto config = readStructured(lines, *likely); config || syntax)
            return config;
    }
    return readByIndentation(lines, std::nullopt, false);
}

bool isSwitchedOff(const ConfigNode &node, std::optional<ConfigSyntax> syntax)
{
    if (syntax == ConfigSyntax::RouterOs)
        return node.line.contains(u"disabled=yes") && quotedWords(node.line).contains(u"disabled=yes");
    return syntax == ConfigSyntax::Junos && node.child(inactiveMark);
}

QStringList junosSetLines(const QString &path)
{
    if (!path.contains(u" [ "))
        return {"set " + path};
    QStringList lines;
    for (const QStringList &statements : junosPaths(quotedWords(path)))
        lines << "set " + statements.join(' ');
    return lines;
}

QString plainText(const QString &text)
{
    if (std::ranges::none_of(text, isOdd))
        return text;
    QString plain;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        appendPlainLine(line, plain);
        plain += '\n';
    }
    plain.chop(1);
    return plain.normalized(QString::NormalizationForm_C);
}

QString plainTextInQuotes(const QString &text)
{
    QStringList parts = text.split('"');
    std::ranges::transform(parts, parts.begin(), plainText);
    return parts.join('"');
}

} // namespace labgate
