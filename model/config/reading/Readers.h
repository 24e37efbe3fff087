#pragma once

#include "SavedConfig.h"
#include "config/ConfigTree.h"

/// The reader of each syntax, and what they share. Only model/config uses the readers.
namespace labgate::config {

struct SourceLine {
    /// From 1.
    int number = 0;
    int indent = 0;
    /// Trimmed.
    QString text;
};

/// The lines that are not blank, whatever their ends.
std::vector<SourceLine> sourceLines(const QString &text);
Error errorAt(int line, const QString &message);
Error noConfigLine(const SourceLine &line);

/// Refuses what no FRR or IOS-style config holds: a complaint, a prompt, markup, or a line of another syntax.
Result<> checkCommandLine(const SourceLine &line, bool isAtTop);

/// Splits at blanks outside double quotes. The quotes stay.
QStringList quotedWords(const QString &line);
bool hasOpenQuote(const QString &line);

/// FRR prints an interface or an address family only while something stands under it.
void dropEmptyContainers(ConfigNodes &nodes, const QString &parent);

/// Adds sections by their path in constant time, and merges one that is entered twice.
class TreeBuilder
{
public:
    /// The handle of the top level.
    static constexpr size_t top = 0;

    /// The nodes that are added from now on stand in this line of the text.
    void setLineNumber(int number) { m_lineNumber = number; }
    /// Returns the node's handle. A statement that is given twice is kept twice.
    size_t add(size_t parent, const QString &line, ConfigNode::Kind kind);
    /// Finds the parent's child with this line, or adds it.
    size_t enter(size_t parent, const QString &line, ConfigNode::Kind kind = ConfigNode::Kind::Section);
    /// A statement that has been given children comes out as a section.
    ConfigNodes nodes(size_t parent = top) const;

private:
    struct Item {
        QString line;
        ConfigNode::Kind kind = ConfigNode::Kind::Section;
        int lineNumber = 0;
        std::vector<size_t> children;
        QHash<QString, size_t> entered;
    };
    std::vector<Item> m_items{1};
    int m_lineNumber = 0;
};

Result<ConfigNodes> readIndented(const std::vector<SourceLine> &lines, ConfigSyntax syntax);
/// Changes no line, and takes only banners for free text. Without a syntax, any line is taken.
Result<ConfigNodes> readIndentedAsWritten(const std::vector<SourceLine> &lines, std::optional<ConfigSyntax> syntax);
Result<ConfigNodes> readJunos(const QString &text);
Result<ConfigNodes> readRouterOs(const QString &text);
Result<ConfigNodes> readNftables(const QString &text);

/// Adds to a whole Junos config what it inherits through `apply-groups`. The definitions stay under `groups`.
/// It fails if a group is applied that the text does not hold.
Result<> applyJunosGroups(SavedConfig &config);

} // namespace labgate::config
