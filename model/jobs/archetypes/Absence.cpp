#include "SeenObjectStore.h"

#include "core/Address.h"

#include <QMultiHash>
#include <QRegularExpression>

namespace labgate {
namespace {

struct Spelling {
    /// An interface's type, as far as it is written.
    QString letters;
    QString rest;
};

Spelling spellingOf(const QString &name)
{
    static const QRegularExpression interface(R"(\A([a-z-]+) ?(\d[\d/.:]*)\z)");
    const QString plain = name.trimmed().toLower();
    if (const auto address = IpAddress::parse(plain.section('/', 0, 0)))
        return {{}, address->toString() + '/' + plain.section('/', 1)};
    const auto match = interface.match(plain);
    return match.hasMatch() ? Spelling{match.captured(1), match.captured(2)} : Spelling{{}, plain};
}

bool namesNothing(JsonView listed)
{
    return listed.isArray() && listed.items().empty();
}

void collect(JsonView listed, JsonView current, const QStringList &path, Whereabouts &found)
{
    const bool namesOne = listed.value().is_string() && listed.text() != u"__exists__";
    const auto wanted = namesOne ? std::vector{std::pair(listed.text(), JsonView())} : namedIn(listed);
    const bool isThere = !current.value().is_null();
    if (wanted.empty() || (isThere && !current.value().is_structured())) {
        if (!namesNothing(listed))
            (isThere ? found.present : found.missing) << path;
        return;
    }
    QMultiHash<QString, std::pair<QString, JsonView>> present;
    for (const auto &entry : namedIn(current))
        present.insert(spellingOf(entry.first).rest, entry);
    for (const auto &[name, inner] : wanted) {
        const Spelling spelling = spellingOf(name);
        bool isFound = false;
        for (const auto &[actual, content] : present.values(spelling.rest)) {
            const QString letters = spellingOf(actual).letters;
            if (!letters.startsWith(spelling.letters) || letters.isEmpty() != spelling.letters.isEmpty())
                continue;
            isFound = true;
            if (content.value().is_structured() && inner.exists())
                collect(inner, content, path + QStringList{actual}, found);
            else
                found.present << path + QStringList{actual};
        }
        if (!isFound && !namesNothing(inner))
            found.missing << path + QStringList{name};
    }
}

} // namespace

std::vector<std::pair<QString, JsonView>> namedIn(JsonView value)
{
    std::vector<std::pair<QString, JsonView>> named = value.members();
    for (const QString &name : value.texts())
        named.emplace_back(name, JsonView());
    return named;
}

Whereabouts locate(JsonView listed, JsonView current)
{
    Whereabouts found;
    collect(listed, current, {}, found);
    return found;
}

} // namespace labgate
