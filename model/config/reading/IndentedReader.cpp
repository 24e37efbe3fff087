#include "FreeText.h"
#include "config/commands/AccessLists.h"
#include "config/commands/VlanLists.h"
#include "config/prediction/Grammar.h"
#include "core/Tr.h"

namespace labgate::config {
namespace {

using Kind = ConfigNode::Kind;

class IndentedReader
{
public:
    IndentedReader(const std::vector<SourceLine> &lines, ConfigSyntax syntax) : m_lines(lines), m_syntax(syntax) {}

    Result<ConfigNodes> read()
    {
        for (; m_position < m_lines.size(); ++m_position)
            LABGATE_TRY(readLine());
        return m_tree.nodes();
    }

private:
    struct Open {
        int indent;
        QString line;
        /// A list of VLANs opens one section for each.
        std::vector<size_t> nodes;
    };

    Result<> readLine()
    {
        constexpr size_t deepest = 64;
        const SourceLine &source = m_lines[m_position];
        const QString line = source.text.simplified();
        if (isRemarkOrHeading(line) || isExit(line) || line == u"end")
            return {};
        while (m_open.back().indent >= source.indent)
            m_open.pop_back();
        if (m_open.size() > deepest)
            return errorAt(source.number, Tr::tr("The sections are nested too deeply."));
        const Open &parent = m_open.back();
        if (const auto text = isIos() ? freeTextAt(m_lines, m_position, parent.line) : std::nullopt) {
            if (!text->missing.isEmpty())
                return errorAt(source.number, Tr::tr("No %1 ends this block.").arg(text->missing));
            const size_t block = m_tree.add(parent.nodes.front(), text->node.line, Kind::Text);
            for (const ConfigNode &child : text->node.children)
                m_tree.add(block, child.line, Kind::Statement);
            m_position = text->last;
            return {};
        }
        LABGATE_TRY(checkCommandLine(source, parent.line.isEmpty()));
        if (const QString list = isIos() && parent.line.isEmpty() ? unnumberedListOf(line) : QString(); !list.isEmpty())
            m_tree.add(m_tree.enter(TreeBuilder::top, list, Kind::List), line, Kind::Statement);
        else if (opens(parent.line, line))
            open(line, source.indent);
        else
            add(line);
        return {};
    }

    bool isIos() const { return m_syntax == ConfigSyntax::Ios; }

    bool opens(const QString &parent, const QString &line) const
    {
        size_t next = m_position + 1;
        while (next < m_lines.size() && m_lines[next].text.startsWith('!'))
            ++next;
        const int indent = m_lines[m_position].indent;
        if (next < m_lines.size() && m_lines[next].indent > indent && !isExit(m_lines[next].text))
            return true;
        // A device prints the exit beside the line that it closes. A person may write a plain one beside the last line.
        if (next < m_lines.size() && m_lines[next].indent >= indent && isExit(m_lines[next].text) &&
            (!isIos() || m_lines[next].text != u"exit"))
            return true;
        return parent.isEmpty() ? opensTopSection(line, m_syntax) : isIos() && opensInnerIosSection(parent, line);
    }

    void open(const QString &line, int indent)
    {
        Open section{indent, line};
        for (const QString &one : isIos() && m_open.size() == 1 ? linePerVlan(line) : QStringList{line}) {
            for (const size_t parent : m_open.back().nodes)
                section.nodes.push_back(m_tree.enter(parent, one));
        }
        m_open.push_back(std::move(section));
    }

    /// IOS breaks a trunk's long list of VLANs into several lines, which are one setting.
    void add(QString line)
    {
        if (const QString first = isIos() ? withAllowedVlans({}, line) : QString(); !first.isEmpty()) {
            line = line.startsWith(allowedVlans + " add") ? line : first;
            while (m_position + 1 < m_lines.size() && m_lines[m_position + 1].text.startsWith(allowedVlans + " add")) {
                const QString longer = withAllowedVlans(line, m_lines[m_position + 1].text);
                if (longer.isEmpty())
                    break;
                line = longer;
                ++m_position;
            }
        }
        for (const size_t parent : m_open.back().nodes)
            m_tree.add(parent, line, Kind::Statement);
    }

    const std::vector<SourceLine> &m_lines;
    ConfigSyntax m_syntax;
    size_t m_position = 0;
    TreeBuilder m_tree;
    std::vector<Open> m_open{Open{-1, {}, {TreeBuilder::top}}};
};

/// A banner without a delimiter is one line, as on FRR and the ASA. So is one that never ends on an unknown platform,
/// since a forbidden line after it must not be hidden.
std::optional<FreeText> bannerAt(const std::vector<SourceLine> &lines, size_t position, bool isIos)
{
    if (!lines[position].text.startsWith(u"banner "))
        return std::nullopt;
    const QString rest = lines[position].text.simplified().section(' ', 2);
    if (!rest.isEmpty() && rest.front().isLetterOrNumber())
        return std::nullopt;
    auto banner = freeTextAt(lines, position, {});
    return banner && (banner->missing.isEmpty() || isIos || rest.startsWith(u"^C")) ? banner : std::nullopt;
}

/// A device prints its commands in lower case, so a capital at the top starts a message.
Result<> checkPrintedLine(const SourceLine &line, bool isAtTop)
{
    const QChar first = line.text.front();
    if (isAtTop && first.isUpper())
        return noConfigLine(line);
    const bool isPlain = !isAtTop && first != '%' && line.text.back() != '{' && line.text.back() != '}';
    return isPlain ? Result<>() : checkCommandLine(line, isAtTop);
}

} // namespace

Result<ConfigNodes> readIndentedAsWritten(const std::vector<SourceLine> &lines, std::optional<ConfigSyntax> syntax)
{
    constexpr size_t deepest = 64;
    TreeBuilder tree;
    std::vector<std::pair<int, size_t>> open{{-1, TreeBuilder::top}};
    for (size_t i = 0; i < lines.size(); ++i) {
        const SourceLine &line = lines[i];
        // Huawei and Comware end a section with `#`, and indent the global lines that follow.
        if (!syntax && line.indent == 0 && line.text == u"#")
            open.resize(1);
        if (isRemarkOrHeading(line.text))
            continue;
        while (open.back().first >= line.indent)
            open.pop_back();
        if (open.size() > deepest)
            return errorAt(line.number, Tr::tr("The sections are nested too deeply."));
        const size_t parent = open.back().second;
        tree.setLineNumber(line.number);
        if (const auto banner = bannerAt(lines, i, syntax == ConfigSyntax::Ios && open.size() == 1)) {
            if (!banner->missing.isEmpty())
                return errorAt(line.number, Tr::tr("No %1 ends this block.").arg(banner->missing));
            const size_t block = tree.add(parent, banner->node.line.simplified(), Kind::Text);
            for (const ConfigNode &child : banner->node.children)
                tree.add(block, child.line, Kind::Statement);
            i = banner->last;
            continue;
        }
        if (syntax)
            LABGATE_TRY(checkPrintedLine(line, open.size() == 1));
        // An unknown platform may mean two things by two sections of one name.
        const bool isMerged = syntax && i + 1 < lines.size() && lines[i + 1].indent > line.indent;
        const QString words = line.text.contains(u"  ") ? line.text.simplified() : line.text;
        open.emplace_back(line.indent, isMerged ? tree.enter(parent, words, Kind::Statement)
                                                : tree.add(parent, words, Kind::Statement));
    }
    return tree.nodes();
}

Result<ConfigNodes> readIndented(const std::vector<SourceLine> &lines, ConfigSyntax syntax)
{
    return IndentedReader(lines, syntax).read();
}

} // namespace labgate::config
