#include "References.h"

#include "Written.h"
#include "topology/TopologyFields.h"

#include <QRegularExpression>

namespace labgate {
namespace {

class Collector
{
public:
    explicit Collector(const Kinds &kinds) : m_kinds(kinds)
    {
        // A test of an unknown kind may use any kind's fields.
        for (const CheckKind &kind : kinds.checks) {
            const std::vector<Field> fields = kind.allFields();
            m_checkFields.insert(kind.id, fields);
            m_anyCheckFields.insert(m_anyCheckFields.end(), fields.begin(), fields.end());
        }
        for (const NodeKind &kind : nodeKinds())
            m_anyNodeFields.insert(m_anyNodeFields.end(), kind.fields.begin(), kind.fields.end());
    }

    std::vector<Reference> collect(const YamlNode &root)
    {
        eachEntry(root, [&](const QString &key, const YamlNode &value) {
            const QString section = key.toLower();
            if (section == u"nodes")
                eachItem(value, [&](const YamlNode &node) { visitRecord(node, m_anyNodeFields, m_path.size()); });
            else if (section == u"links")
                eachItem(value, [&](const YamlNode &link) { visitRecord(link, linkFields(), m_path.size()); });
            else if (section == u"tests")
                eachItem(value, [&](const YamlNode &test) { visitRecord(test, fieldsOfTest(test), m_path.size()); });
            else if (section == u"scenarios")
                eachItem(value, [&](const YamlNode &scenario) { visitScenario(scenario); });
            else if (const Field *field = findField(topologyFields(), section))
                visit(value, *field, m_path.size());
        });
        return std::move(m_found);
    }

private:
    void eachItem(const YamlNode &list, const std::function<void(const YamlNode &)> &visitItem)
    {
        int index = 0;
        for (const YamlNode &item : list.items()) {
            m_path.append(index++);
            visitItem(item);
            m_path.removeLast();
        }
    }

    void eachEntry(const YamlNode &map, const std::function<void(const QString &, const YamlNode &)> &visitEntry)
    {
        for (const YamlEntry &entry : map.entries()) {
            m_path.append(entry.key.text());
            visitEntry(entry.key.text(), entry.value);
            m_path.removeLast();
        }
    }

    const std::vector<Field> &fieldsOfTest(const YamlNode &test) const
    {
        auto found = m_checkFields.constFind(writtenAt(test, {"type"}).text().toLower());
        if (found == m_checkFields.constEnd())
            found = m_checkFields.constFind(writtenAt(test, {"kind"}).text().toLower());
        return found == m_checkFields.constEnd() ? m_anyCheckFields : *found;
    }

    void visitScenario(const YamlNode &scenario)
    {
        const YamlPath steps = respelled(scenario, {"steps"});
        m_path += steps;
        eachItem(yamlAt(scenario, steps), [&](const YamlNode &step) {
            eachEntry(step, [&](const QString &key, const YamlNode &value) {
                if (const StepKind *kind = m_kinds.step(key.toLower()))
                    visit(value, kind->describe(value, m_kinds), m_path.size() - 1);
            });
        });
        m_path.removeLast();
    }

    void visitRecord(const YamlNode &record, const std::vector<Field> &fields, qsizetype owner)
    {
        eachEntry(record, [&](const QString &key, const YamlNode &value) {
            if (const Field *field = findField(fields, key.toLower()))
                visit(value, *field, field->isRequired ? owner : m_path.size());
        });
    }

    void visit(const YamlNode &value, const Field &field, qsizetype owner)
    {
        if (value.isList()) {
            eachItem(value, [&](const YamlNode &item) { visit(item, field, m_path.size()); });
        } else if (value.isMap() && field.type == FieldType::Table) {
            eachEntry(value, [&](const QString &, const YamlNode &item) {
                visit(item, field.children.back(), m_path.size());
            });
        } else if (value.isMap()) {
            visitRecord(value, field.children, owner);
        } else if (!value.isNull()) {
            m_found.push_back({field.type, value.text(), m_path, owner});
        }
    }

    const Kinds &m_kinds;
    QHash<QString, std::vector<Field>> m_checkFields;
    std::vector<Field> m_anyCheckFields;
    std::vector<Field> m_anyNodeFields;
    YamlPath m_path;
    std::vector<Reference> m_found;
};

} // namespace

bool Reference::isIn(QStringView section) const
{
    return section.compare(path.first().key, Qt::CaseInsensitive) == 0;
}

bool Reference::isInNodeKey(QStringView key) const
{
    return isIn(u"nodes") && path.size() > 2 && key.compare(path[2].key, Qt::CaseInsensitive) == 0;
}

bool Reference::isRoute() const
{
    static const QRegularExpression command(R"(\Aip( -[46])? route )");
    const QString words = text.simplified();
    return isInNodeKey(u"routes") || (isInNodeKey(u"setup") && words.contains(command) && words.count(" via ") == 1);
}

QString Reference::node() const
{
    if (type == FieldType::Endpoint)
        return text.section(':', 0, 0).trimmed();
    return type == FieldType::Node || type == FieldType::NodeOrAddress ? text.trimmed() : QString();
}

QString Reference::withNode(const QString &name) const
{
    return type == FieldType::Endpoint ? name + ':' + text.section(':', 1) : name;
}

std::vector<Reference> referencesIn(const YamlNode &root, const Kinds &kinds)
{
    return Collector(kinds).collect(root);
}

} // namespace labgate
