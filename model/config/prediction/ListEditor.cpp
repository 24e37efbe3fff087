#include "ListEditor.h"

#include "config/Settings.h"
#include "config/commands/AccessLists.h"

namespace labgate::config {

bool ListEditor::type(Draft &section, const QString &line)
{
    if (line.startsWith(u"ip access-list resequence ")) {
        const QStringList words = line.split(' ');
        m_numberings[words.value(3)] = {words.value(4).toInt(), words.value(5).toInt()};
        return true;
    }
    const bool isRemoval = line.startsWith(u"no ");
    QString entry = isRemoval ? negated(line) : line;
    if (const QString name = section.line().isEmpty() ? unnumberedListOf(entry) : QString(); !name.isEmpty()) {
        Draft *list = section.find(name);
        list = list ? list : &section.insert({name, ConfigNode::Kind::List});
        // IOS deletes a numbered access list with any one of its entries.
        if (isRemoval && name.startsWith(u"access-list "))
            section.erase(list);
        else
            editEntry(*list, entry, isRemoval, nullptr);
        return true;
    }
    const Draft *first = section.after(nullptr);
    const ConfigNode header{section.line(), section.kind()};
    if (!first || !isOrdered(ConfigSyntax::Ios, header, first->line()))
        return false;
    const QString prefix = section.kind() == ConfigNode::Kind::List ? section.line() + ' ' : QString();
    Draft *before = nullptr;
    if (const int number = entry.section(' ', 0, 0).toInt(); number > 0) {
        std::map<qint64, QString> &rules = numberedRules(section);
        entry = isRemoval ? rules[number].mid(prefix.size()) : entry.section(' ', 1);
        const auto place = rules.insert_or_assign(number, prefix + entry).first;
        Draft *earlier = nullptr;
        for (auto rule = std::reverse_iterator(place); rule != rules.rend() && !earlier; ++rule)
            earlier = section.find(rule->second);
        before = section.after(earlier);
    }
    if (!entry.isEmpty())
        editEntry(section, prefix + entry, isRemoval, before);
    return true;
}

void ListEditor::editEntry(Draft &list, const QString &entry, bool isRemoval, Draft *before)
{
    Draft *same = list.find(entry);
    if (isRemoval && same) {
        list.erase(same);
        Numbering &numbering = m_numberings[list.line().section(' ', -1)];
        numbering.rules.erase(numbering.numbers.take(entry));
    } else if (!isRemoval && (!same || entry.contains(u"remark "))) {
        list.insert({entry}, before);
    }
}

std::map<qint64, QString> &ListEditor::numberedRules(Draft &list)
{
    Numbering &numbering = m_numberings[list.line().section(' ', -1)];
    qint64 number = numbering.first;
    for (const Draft *entry : numbering.rules.empty() ? list.children() : QList<Draft *>()) {
        if (!entry->line().contains(u"remark ")) {
            numbering.rules[number] = entry->line();
            numbering.numbers[entry->line()] = std::exchange(number, number + numbering.step);
        }
    }
    return numbering.rules;
}

} // namespace labgate::config
