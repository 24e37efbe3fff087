#include "ConfigSecrets.h"

#include "SecretVocabulary.h"
#include "Secrets.h"

#include <algorithm>

namespace labgate {
namespace {

/// The last word before the place on its line, with the space after it if there is one.
QByteArray leadBefore(const QByteArray &config, qsizetype place)
{
    constexpr qsizetype longest = 64;
    const QByteArray before = config.sliced(std::max<qsizetype>(place - longest, 0), std::min(place, longest));
    const QByteArray line = before.sliced(before.lastIndexOf('\n') + 1);
    const QByteArray word = line.simplified().split(' ').last();
    return word.isEmpty() || line.endsWith(word) ? word : word + ' ';
}

} // namespace

bool ConfigSecrets::isEverydayWord(const QByteArray &word) const
{
    const std::string text = word.toStdString();
    return vocabulary::isCommandWord(text) || (vocabulary::isOrdinary(text) && m_rulesText.contains(word));
}

void ConfigSecrets::read(const QByteArray &config)
{
    for (const SecretSpan &span : findSecrets(config)) {
        QByteArray secret = config.sliced(span.from, span.to - span.from);
        // A report cites a line of RouterOS without the breaks that the export made in it.
        secret.replace("\\\r\n    ", "").replace("\\\n    ", "");
        const QByteArray unquoted = QByteArray(secret).replace('"', "").simplified();
        const QByteArrayList words = unquoted.split(' ');
        const QByteArray lead = leadBefore(config, span.from);
        const bool isEveryday = !lead.isEmpty() && isEverydayWord(words.first());
        if (!isEveryday) {
            m_anywhere.addFound({secret});
            continue;
        }
        for (const QByteArray &spelling : {secret, unquoted}) {
            m_phrases.add(lead + spelling);
            m_secretStarts.insert(lead + spelling, lead.size());
        }
        // A secret of several words is still known as a whole, and by its telling words.
        if (words.size() > 1)
            m_anywhere.add(unquoted);
        for (const QByteArray &word : words) {
            if (!vocabulary::isOrdinary(word.toStdString()) && !isEverydayWord(word))
                m_anywhere.addFound({word});
        }
    }
}

QString ConfigSecrets::masked(const QString &text) const
{
    const QByteArray bytes = text.toUtf8();
    SecretSpans spans = findSecrets(bytes);
    std::ranges::copy(m_anywhere.find(bytes), std::back_inserter(spans));
    for (const SecretSpan &phrase : m_phrases.find(bytes)) {
        const qsizetype start = m_secretStarts.value(bytes.sliced(phrase.from, phrase.to - phrase.from));
        spans.push_back({phrase.from + start, phrase.to});
    }
    return spans.empty() ? text : QString::fromUtf8(maskSpans(bytes, std::move(spans)));
}

} // namespace labgate
