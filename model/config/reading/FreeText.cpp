#include "FreeText.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

const QString printedDelimiter = "^C";

/// The line that ends what this line opens, or nothing.
QString terminatorOf(const QString &line)
{
    static const QRegularExpression opener(
        R"(\A(?:(?<banner>banner [\w-]+)|(?<policy>route-policy) \S+(?: ?\(.*\))?|(?<macro>macro name) \S+)"
        R"(|(?:prefix|as-path|community|large-community|rd|tag)-set \S+|extcommunity-set [\w-]+ \S+)\z)");
    const auto match = opener.match(line);
    if (!match.hasMatch())
        return {};
    return match.hasCaptured("banner")   ? QString("EOF")
           : match.hasCaptured("policy") ? QString("end-policy")
           : match.hasCaptured("macro")  ? QString("@")
                                         : QString("end-set");
}

/// The blank lines and the indentation of a banner are part of what it shows.
void addShownLine(ConfigNode &banner, const std::vector<SourceLine> &lines, size_t position, const QString &text)
{
    banner.children.resize(banner.children.size() + lines[position].number - lines[position - 1].number - 1);
    banner.children.append({QString(lines[position].indent, ' ') + text});
}

FreeText delimitedBanner(const std::vector<SourceLine> &lines, size_t position, const QRegularExpressionMatch &opener)
{
    const QString delimiter = opener.captured("delimiter");
    const auto closed = [&](const QString &text) { return text.section(delimiter, 0, 0) + printedDelimiter; };
    const QString rest = opener.captured("rest");
    const bool isOneLine = rest.contains(delimiter);
    FreeText banner{{"banner " + opener.captured("name") + ' ' + printedDelimiter + (isOneLine ? closed(rest) : rest),
                     ConfigNode::Kind::Text},
                    position};
    for (bool isClosed = isOneLine; !isClosed;) {
        if (banner.last + 1 == lines.size())
            return {banner.node, banner.last, delimiter};
        const QString &text = lines[++banner.last].text;
        isClosed = text.contains(delimiter);
        addShownLine(banner.node, lines, banner.last, isClosed ? closed(text) : text);
    }
    return banner;
}

} // namespace

std::optional<FreeText> freeTextAt(const std::vector<SourceLine> &lines, size_t position, const QString &parent)
{
    static const QRegularExpression banner(R"(\Abanner\s+(?<name>[\w-]+)\s+(?<delimiter>\^C|\S)(?<rest>.*))");
    static const QRegularExpression certificate(R"(\Acertificate (?:[a-z-]+ )*[0-9A-Fa-f]+\z)");
    if (const auto match = parent.isEmpty() ? banner.match(lines[position].text) : QRegularExpressionMatch();
        match.hasMatch())
        return delimitedBanner(lines, position, match);
    const QString line = lines[position].text.simplified();
    const bool isCertificate = parent.contains(u" certificate chain ") && line.contains(certificate);
    const QString terminator = isCertificate ? QString("quit") : parent.isEmpty() ? terminatorOf(line) : QString();
    if (terminator.isEmpty())
        return std::nullopt;
    FreeText block{{line, ConfigNode::Kind::Text}, position, terminator};
    while (!block.missing.isEmpty() && block.last + 1 < lines.size()) {
        const QString &text = lines[++block.last].text;
        if (text == terminator)
            block.missing.clear();
        if (line.startsWith(u"banner "))
            addShownLine(block.node, lines, block.last, text);
        else
            block.node.children.append({text});
    }
    return block;
}

QStringList freeTextLines(const ConfigNode &node)
{
    QStringList lines{node.line};
    for (const ConfigNode &child : node.children) {
        // A change holds no blank lines, so one here would give each later line the wrong command as its owner.
        if (!child.line.isEmpty())
            lines << child.line;
    }
    if (!node.line.startsWith(u"banner ") || !node.line.contains(printedDelimiter))
        return lines;
    // If `^C` were typed, the caret would be the delimiter, and the banner would start with a C.
    const QString text = lines.join('\n').remove(printedDelimiter);
    for (const QChar delimiter : QString("^#@~|$%&*+=;/")) {
        if (!text.contains(delimiter) && !(delimiter == '^' && node.line.contains(printedDelimiter + 'C')))
            return lines.replaceInStrings(printedDelimiter, QString(delimiter));
    }
    return lines;
}

} // namespace labgate::config
