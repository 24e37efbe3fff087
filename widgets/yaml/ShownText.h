#pragma once

#include <QString>

#include <vector>

namespace labgate::yaml {

/// A file's text as an editor holds it: without a byte order mark, and with "\n" for every kind of line end.
/// Only edits are carried back, so the rest of the file keeps its bytes.
class ShownText
{
public:
    ShownText() = default;
    explicit ShownText(const QString &fileText);

    const QString &text() const { return m_text; }
    int toShown(int fileOffset) const;
    /// Never between the two halves of a CRLF, nor before the byte order mark.
    int toFile(int shownOffset) const;

private:
    QString m_text;
    int m_skipped = 0;
    /// The offsets in the shown text of the line ends that lost a CR.
    std::vector<int> m_shortened;
};

} // namespace labgate::yaml
