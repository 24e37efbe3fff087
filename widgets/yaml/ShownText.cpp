#include "ShownText.h"

#include <algorithm>

namespace labgate::yaml {

ShownText::ShownText(const QString &fileText) : m_skipped(fileText.startsWith(QChar::ByteOrderMark) ? 1 : 0)
{
    // QTextDocument gives these a meaning of its own.
    constexpr char16_t frameBegin = 0xfdd0;
    constexpr char16_t frameEnd = 0xfdd1;
    m_text.resize(fileText.size());
    QChar *const first = m_text.data();
    QChar *next = first;
    for (qsizetype i = m_skipped; i < fileText.size(); ++i) {
        const char16_t code = fileText[i].unicode();
        if (code == '\r' && i + 1 < fileText.size() && fileText[i + 1] == '\n')
            m_shortened.push_back(int(next - first));
        else if (code == '\r' || code == QChar::ParagraphSeparator)
            *next++ = '\n';
        else
            *next++ = code == frameBegin || code == frameEnd ? QChar(QChar::ReplacementCharacter) : QChar(code);
    }
    m_text.truncate(next - first);
}

int ShownText::toShown(int fileOffset) const
{
    const int offset = std::max(0, fileOffset - m_skipped);
    const auto after = std::ranges::partition_point(
        m_shortened, [&](const int &shown) { return shown + (&shown - m_shortened.data()) < offset; });
    return std::min(offset - int(after - m_shortened.begin()), int(m_text.size()));
}

int ShownText::toFile(int shownOffset) const
{
    return m_skipped + shownOffset + int(std::ranges::lower_bound(m_shortened, shownOffset) - m_shortened.begin());
}

} // namespace labgate::yaml
