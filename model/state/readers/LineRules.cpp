#include "Records.h"
#include "core/Tr.h"

namespace labgate::state {
namespace {

using Action = LineRule::Action;

class LineReader
{
public:
    LineReader(const std::vector<LineRule> &rules, RecordList &records) : m_rules(rules), m_records(records) {}

    void read(const QString &text)
    {
        constexpr int mostJoined = 8;
        QString line;
        qsizetype number = 0;
        int joined = 0;
        for (QStringView next : QStringView(text).tokenize(u'\n')) {
            ++number;
            while (!next.isEmpty() && next.back().isSpace())
                next.chop(1);
            if (next.isEmpty())
                continue;
            m_line = joined == 0 ? number : m_line;
            line = joined == 0 ? next.toString() : line + ' ' + next.toString();
            const std::optional<Action> done = place(line);
            joined = done == Action::Join ? joined + 1 : 0;
            if (!done || joined > mostJoined) {
                m_records.notUnderstood(m_line, line);
                joined = 0;
                // What follows may belong to the object that this line began, and must not change the one before.
                if (!line.front().isSpace())
                    endRecord();
            }
        }
        if (joined > 0)
            m_records.notUnderstood(m_line, line);
        endRecord();
        if (m_total && *m_total != m_counted)
            m_records.notUnderstood(
                0, Tr::tr("The output states a total of %1, but lists %2.").arg(*m_total).arg(m_counted));
    }

private:
    bool applies(const LineRule &rule) const
    {
        if ((rule.action == Action::Another || rule.action == Action::Detail) && !m_record && !m_isSkipping)
            return false;
        return std::ranges::all_of(rule.when, [this](const auto &condition) {
            return (m_record ? *m_record : m_context).value(condition.first).contains(condition.second);
        });
    }

    std::optional<Action> place(const QString &line)
    {
        for (const LineRule &rule : m_rules) {
            const auto match = applies(rule) ? rule.pattern.match(line) : QRegularExpressionMatch();
            if (match.hasMatch()) {
                follow(rule, match);
                return rule.action;
            }
        }
        return {};
    }

    void follow(const LineRule &rule, const QRegularExpressionMatch &match)
    {
        if (const qsizetype total = rule.groups.indexOf(u"total"); total > 0 && match.hasCaptured(int(total)))
            m_total = m_total.value_or(0) + match.capturedView(int(total)).toLongLong();
        const bool continues = rule.action == Action::Another || rule.action == Action::Detail;
        if (rule.action == Action::Ignore || rule.action == Action::Join || (continues && m_isSkipping))
            return;
        if (rule.action != Action::Detail) {
            Draft start = rule.action == Action::Another ? m_record.value_or(Draft()) : m_context;
            endRecord();
            m_isSkipping = rule.action == Action::Skip;
            m_counted += rule.action == Action::Record ? 1 : 0;
            m_recordLine = m_line;
            if (rule.action == Action::Record || rule.action == Action::Another)
                m_record = std::move(start);
        }
        if (!m_isSkipping)
            fill(m_record ? *m_record : m_context, rule, match);
    }

    static void fill(Draft &draft, const LineRule &rule, const QRegularExpressionMatch &match)
    {
        const auto put = [&](const QString &name, const QString &text) {
            if (rule.action == Action::Detail && !name.startsWith('_'))
                draft.add(name, text);
            else
                draft.replace(name, text);
        };
        for (int group = 1; group < rule.groups.size(); ++group) {
            const QString text = match.capturedView(group).trimmed().toString();
            // A record's line that leaves a value out takes that of the context.
            if (!rule.groups[group].isEmpty() && (!text.isEmpty() || rule.action != Action::Record))
                put(rule.groups[group], text);
        }
        for (const auto &[name, pattern] : rule.set) {
            if (const QString text = draft.filled(pattern); !text.isEmpty() || pattern.isEmpty())
                put(name, text);
        }
    }

    void endRecord()
    {
        if (m_record)
            m_records.add(*m_record, m_recordLine);
        m_record.reset();
        m_isSkipping = false;
    }

    const std::vector<LineRule> &m_rules;
    RecordList &m_records;
    Draft m_context;
    std::optional<Draft> m_record;
    bool m_isSkipping = false;
    qsizetype m_line = 0;
    qsizetype m_recordLine = 0;
    std::optional<qint64> m_total;
    qint64 m_counted = 0;
};

} // namespace

void readLines(const std::vector<LineRule> &rules, const QString &text, RecordList &records)
{
    LineReader(rules, records).read(text);
}

} // namespace labgate::state
