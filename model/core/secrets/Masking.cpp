#include "Masking.h"

#include "KnownSecrets.h"
#include "Secrets.h"

#include <algorithm>
#include <mutex>
#include <shared_mutex>

namespace labgate {
namespace {

struct RegisteredSecrets {
    std::shared_mutex mutex;
    KnownSecrets secrets;
};

RegisteredSecrets &registered()
{
    static RegisteredSecrets all;
    return all;
}

} // namespace

SecretSpans findSecrets(const QByteArray &text)
{
    SecretSpans spans = findSecretForms(text);
    const std::shared_lock lock(registered().mutex);
    std::ranges::copy(registered().secrets.find(text), std::back_inserter(spans));
    return spans;
}

QByteArray replaceSpans(const QByteArray &text, SecretSpans spans,
                        const std::function<QByteArray(const SecretSpan &)> &standIn)
{
    if (spans.empty())
        return text;
    std::ranges::stable_sort(spans, {}, &SecretSpan::from);
    QByteArray replaced;
    replaced.reserve(text.size());
    qsizetype done = 0;
    for (auto span = spans.begin(); span != spans.end();) {
        SecretSpan joined = *span;
        while (++span != spans.end() && span->from <= joined.to)
            joined.to = std::max(joined.to, span->to);
        replaced.append(text.data() + done, joined.from - done).append(standIn(joined));
        done = joined.to;
    }
    return replaced.append(text.data() + done, text.size() - done);
}

QByteArray maskSpans(const QByteArray &text, SecretSpans spans)
{
    return replaceSpans(text, std::move(spans), [](const SecretSpan &span) {
        return span.isJsonNumber ? QByteArrayLiteral("\"********\"") : QByteArrayLiteral("********");
    });
}

QByteArray maskSecrets(const QByteArray &text)
{
    return maskSpans(text, findSecrets(text));
}

QString maskSecrets(const QString &text)
{
    return text.isEmpty() ? text : QString::fromUtf8(maskSecrets(text.toUtf8()));
}

QByteArrayList secretsIn(const QByteArray &text)
{
    QByteArrayList secrets;
    for (const SecretSpan &span : findSecrets(text))
        secrets << text.sliced(span.from, span.to - span.from);
    return secrets;
}

void registerSecret(const QString &secret)
{
    const std::unique_lock lock(registered().mutex);
    registered().secrets.add(secret.toUtf8());
}

} // namespace labgate
