#include "KnownSecrets.h"

#include "SecretVocabulary.h"
#include "Secrets.h"

#include <algorithm>
#include <cctype>

namespace labgate {
namespace {

quint16 startOf(const char *text)
{
    return quint16(uchar(text[0]) << 8 | uchar(text[1]));
}

} // namespace

void KnownSecrets::add(const QByteArray &secret)
{
    if (secret.trimmed().size() < 2)
        return;
    m_secrets << secret;
    m_starts.set(startOf(secret.data()));
    m_sizes[startOf(secret.data())] << secret.size();
}

void KnownSecrets::addFound(const QByteArrayList &secrets)
{
    // Shorter ones would hide parts of addresses and counters.
    constexpr qsizetype shortest = 4;
    for (const QByteArray &secret : secrets) {
        const QByteArray unquoted = QByteArray(secret).replace('"', "");
        for (const QByteArray &whole : {secret, unquoted}) {
            if (!whole.isEmpty())
                m_secrets << whole;
        }
        // A false alarm in a banner must not make its ordinary words secrets.
        QByteArrayList parts = unquoted.simplified().split(' ');
        const auto isOrdinary = [](const QByteArray &part) { return vocabulary::isOrdinary(part.toStdString()); };
        parts.erase(std::remove_if(parts.begin() + 1, parts.end(), isOrdinary), parts.end());
        for (const QByteArray &part : parts << secret << unquoted) {
            if (part.size() >= shortest)
                add(part);
        }
    }
}

SecretSpans KnownSecrets::find(QByteArrayView text) const
{
    constexpr qsizetype unmistakable = 8;
    SecretSpans spans;
    if (isEmpty())
        return spans;
    const auto inWord = [text](qsizetype i) { return i >= 0 && i < text.size() && std::isalnum(uchar(text[i])); };
    // The letter of an escaped line break is no part of the word after it.
    const auto followsEscape = [text](qsizetype i) { return i >= 2 && text[i - 2] == '\\'; };
    for (qsizetype at = 0; at + 1 < text.size(); ++at) {
        const quint16 start = startOf(text.data() + at);
        if (!m_starts[start])
            continue;
        const bool startsWord = !inWord(at - 1) || followsEscape(at);
        for (const qsizetype size : *m_sizes.constFind(start)) {
            if (at + size <= text.size() && (size >= unmistakable || (startsWord && !inWord(at + size))) &&
                m_secrets.contains(QByteArray::fromRawData(text.data() + at, size)))
                spans.push_back({at, at + size});
        }
    }
    return spans;
}

QString KnownSecrets::masked(const QString &text) const
{
    if (text.isEmpty())
        return text;
    const QByteArray bytes = text.toUtf8();
    SecretSpans spans = findSecrets(bytes);
    std::ranges::copy(find(bytes), std::back_inserter(spans));
    return spans.empty() ? text : QString::fromUtf8(maskSpans(bytes, std::move(spans)));
}

} // namespace labgate
