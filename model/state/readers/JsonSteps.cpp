#include "Records.h"
#include "core/Tr.h"
#include <span>

namespace labgate::state {
namespace {

using Visit = std::function<void(JsonView object, const Draft &keys)>;

bool isFreeKey(const QString &key)
{
    return key == u"*" || key.startsWith('{');
}

void walk(JsonView value, std::span<const QString> path, Draft &keys, const Visit &visit)
{
    if (value.isArray()) {
        for (const JsonView item : value.items())
            walk(item, path, keys, visit);
    } else if (path.empty()) {
        if (!value.value().is_null())
            visit(value, keys);
    } else if (!isFreeKey(path.front())) {
        walk(path.front() == u"." ? value : value[path.front()], path.subspan(1), keys, visit);
    } else {
        for (const auto &[key, member] : value.members()) {
            if (path.front() != u"*")
                keys.replace(path.front().mid(1, path.front().size() - 2), key);
            walk(member, path.subspan(1), keys, visit);
        }
    }
}

void walk(JsonView value, const QStringList &path, const Visit &visit)
{
    Draft keys;
    walk(value, {path.constData(), size_t(path.size())}, keys, visit);
}

QStringList textsAt(JsonView object, const QString &path)
{
    QStringList texts;
    walk(object, path.split('/'), [&](JsonView value, const Draft &) {
        // Junos wraps each value in `data`, which holds a list of null for a flag that is set.
        const JsonView data = value["data"].exists() ? value["data"] : value;
        if (data.isObject())
            return;
        if (const QString text = data.isArray() ? QString("true") : data.text().trimmed(); !text.isEmpty())
            texts << text;
    });
    return texts;
}

class StepReader
{
public:
    explicit StepReader(RecordList &records) : m_records(records) {}

    /// Returns whether the steps found any object.
    bool addRecords(const std::vector<JsonStep> &steps, JsonView from, const Draft &above)
    {
        bool hasFound = false;
        for (const JsonStep &step : steps) {
            walk(from, step.each, [&](JsonView object, const Draft &keys) {
                const std::optional<Draft> own = valuesOf(step, object, keys, above);
                if (!own)
                    return;
                hasFound = true;
                const Draft whole = over(above, *own);
                if (!addRecords(step.then, object, whole) && step.standsAlone)
                    m_records.add(whole);
            });
        }
        return hasFound;
    }

private:
    static Draft over(const Draft &above, Draft own)
    {
        for (const auto &[name, text] : above.texts())
            own.add(name, text);
        return own;
    }

    static void take(const JsonStep &step, JsonView object, Draft &own)
    {
        const auto first = [&](const QString &path) { return textsAt(object, path).value(0); };
        for (const auto &[name, sources] : step.take) {
            QStringList texts;
            for (qsizetype i = 0; i < sources.size() && texts.isEmpty(); ++i) {
                texts = sources[i].contains('{') ? QStringList{fillTemplate(sources[i], first)}
                                                 : textsAt(object, sources[i]);
                texts.removeAll({});
            }
            for (const QString &text : std::as_const(texts))
                own.add(name, text);
        }
    }

    /// Nothing for an object that does not count.
    std::optional<Draft> valuesOf(const JsonStep &step, JsonView object, Draft own, const Draft &above)
    {
        const auto textOf = [&](const QString &source) {
            return source.startsWith('{') ? over(above, own).filled(source) : textsAt(object, source).value(0);
        };
        const auto holds = [&](const auto &condition) { return textOf(condition.first).contains(condition.second); };
        take(step, object, own);
        if (!std::ranges::all_of(step.only, holds) || std::ranges::any_of(step.skip, holds))
            return {};
        for (const QString &key : step.needs) {
            if (!object[key].exists()) {
                m_records.notUnderstood(0, Tr::tr("The answer has no '%1'.").arg(key));
                return {};
            }
        }
        for (const auto &[source, pattern] : step.cut) {
            const QString text = textOf(source);
            const auto match = pattern.match(text);
            if (!text.isEmpty() && !match.hasMatch()) {
                m_records.notUnderstood(0, source + ": " + text);
                return {};
            }
            const QStringList groups = groupsOf(pattern);
            for (int i = 1; i < groups.size(); ++i) {
                if (const QString part = match.captured(i).trimmed(); !part.isEmpty() && !groups[i].isEmpty())
                    gathersValues(groups[i]) ? own.add(groups[i], part) : own.replace(groups[i], part);
            }
        }
        for (const JsonStep &inner : step.with) {
            const Draft known = over(above, own);
            walk(object, inner.each, [&](JsonView part, const Draft &keys) {
                own = over(valuesOf(inner, part, keys, known).value_or(Draft()), std::move(own));
            });
        }
        for (const auto &[name, pattern] : step.set)
            own.add(name, pattern.contains('{') ? over(above, own).filled(pattern) : pattern);
        return own;
    }

    RecordList &m_records;
};

} // namespace

void readJson(const std::vector<JsonStep> &steps, const QByteArray &text, RecordList &records)
{
    const Result<Json> answer = parseJson(text);
    if (!answer || !answer->is_structured())
        return records.notUnderstood(
            0, Tr::tr("The output is not JSON: %1").arg(QString::fromUtf8(text.left(200)).simplified()));
    const auto hasStart = [&](const JsonStep &step) {
        if (step.each.isEmpty() || isFreeKey(step.each.front()))
            return step.each.isEmpty() || answer->is_object();
        return JsonView(*answer)[step.each.front()].exists() ||
               std::ranges::any_of(JsonView(*answer).items(),
                                   [&](JsonView item) { return item[step.each.front()].exists(); });
    };
    if (std::ranges::none_of(steps, hasStart))
        return records.notUnderstood(0, Tr::tr("The answer has no '%1'.").arg(steps.front().each.front()));
    StepReader(records).addRecords(steps, *answer, {});
}

} // namespace labgate::state
