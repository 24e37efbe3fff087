#include "ListedNames.h"

#include "core/Address.h"
#include "jobs/archetypes/SeenObjectStore.h"

#include <QRegularExpression>

namespace labgate::python {
namespace {

bool holdsDigit(const QString &text)
{
    static const QRegularExpression digit(R"((?<![Ii][Pp][Vv])\d)");
    return text.contains(digit);
}

bool isAddressOrInterface(const QString &text)
{
    static const QRegularExpression interface(R"(\A[A-Za-z-]{2,}\d[\d/.:]*\z)");
    return IpAddress::parse(text.section('/', 0, 0)) || (text.contains(interface) && holdsDigit(text));
}

/// A record in a list has no name of its own, so `isInRecord` leaves only the values below it.
void collect(JsonView listed, const QStringList &path, bool isInRecord, std::vector<ListedName> &names)
{
    const auto add = [&](const QString &name) {
        if (!isInRecord && (path.size() == 1 || holdsDigit(name)))
            names.push_back({name, path + QStringList{name}});
        else if (isAddressOrInterface(name))
            names.push_back({name});
    };
    for (const auto &[key, inner] : listed.members()) {
        add(key);
        collect(inner, path + QStringList{key}, isInRecord, names);
    }
    for (const JsonView item : listed.items()) {
        if (item.value().is_structured())
            collect(item, path, true, names);
        else if (item.value().is_string() || item.value().is_int64())
            add(item.text());
    }
    if (listed.value().is_string() && isAddressOrInterface(listed.text()))
        names.push_back({listed.text()});
}

void addPaths(JsonView state, const QStringList &path, QSet<QStringList> &paths)
{
    for (const auto &[name, inner] : namedIn(state)) {
        paths.insert(path + QStringList{name});
        addPaths(inner, path + QStringList{name}, paths);
    }
}

} // namespace

std::vector<ListedName> namesListedIn(JsonView entry)
{
    std::vector<ListedName> names;
    collect(entry, {}, false, names);
    return names;
}

QSet<QStringList> pathsIn(JsonView state)
{
    QSet<QStringList> paths;
    addPaths(state, {}, paths);
    return paths;
}

bool mentions(const QString &text, const QString &name)
{
    return text.contains(name) &&
           text.contains(QRegularExpression(R"((?<![\w.]))" + QRegularExpression::escape(name) + R"((?!\w|\.\d))"));
}

} // namespace labgate::python
