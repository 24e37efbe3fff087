#include "Stanzas.h"

namespace labgate::ifupdown {

QStringList Stanza::values(const QString &key) const
{
    QStringList all;
    for (const Option &option : options)
        all += option.key == key ? option.values : QStringList();
    return all;
}

bool Stanza::isManagement() const
{
    static const QStringList vrfs{"mgmt", "management"};
    return vrfs.contains(name) || vrfs.contains(value("vrf"));
}

std::vector<Stanza> stanzasOf(const QString &text, QStringList &unused)
{
    static const QRegularExpression comment(R"((?:\A|\s)#.*)");
    static const QRegularExpression other(R"(\A(?:source|source-directory|mapping|rename|vlan|%.*|<%.*)\z)");
    std::vector<Stanza> stanzas;
    QSet<QString> automatic;
    bool isInStanza = false;
    const QStringList lines = text.split('\n');
    for (int i = 0; i < lines.size(); ++i) {
        const int number = i + 1;
        QString line = lines[i];
        while (line.endsWith('\\') && i + 1 < lines.size())
            line = line.chopped(1) + ' ' + lines[++i];
        const QStringList words = line.remove(comment).simplified().split(' ', Qt::SkipEmptyParts);
        const QString key = words.value(0).toLower().replace('_', '-');
        if (key == u"iface" && words.size() > 1) {
            // "eth0:1" is another address of eth0.
            stanzas.push_back({words[1].section(':', 0, 0), words.value(3)});
            isInStanza = true;
        } else if (key == u"auto" || key.startsWith("allow-")) {
            automatic +=
                mapped<QSet<QString>>(words.mid(1), [](const QString &name) { return name.section(':', 0, 0); });
            isInStanza = false;
        } else if (isInStanza && !key.isEmpty() && !key.contains(other)) {
            stanzas.back().options.push_back({number, key, words.mid(1)});
        } else if (!key.isEmpty() && !line.contains("interfaces.d")) {
            unused << words.join(' ');
        }
    }
    // A file without any such line is an excerpt.
    for (Stanza &stanza : stanzas)
        stanza.isAuto = automatic.isEmpty() || automatic.contains("all") || automatic.contains(stanza.name);
    return stanzas;
}

} // namespace labgate::ifupdown
