
#include "FieldEditor.h"
#include "checks/JsonPath.h"

#include <QCollator>

namespace labgate {
namespace {

/// For `a_if` that is `a`; otherwise the first node named in the nearest mapping that names one.
QString nodeBeside(const FieldEditor &editor)
{
    const QString owner = editor.field().key.section('_', 0, 0);
    for (const FieldEditor *record = editor.place().record; record; record = record->place().record) {
        const YamlNode values = record->value();
        QString first;
        for (const YamlEntry &entry : values.entries()) {
            const Field *field = fieldOf(record->field().children, entry.key);
            if (!field || field->type != FieldType::Node)
                continue;
            if (field->key == owner)
                return entry.value.text();
            if (first.isEmpty())
                first = entry.value.texts().value(0);
        }
        if (!first.isEmpty())
            return first;
    }
    return {};
}

QStringList namesInScope(const Field &field, const FieldScope &scope)
{
    QStringList names;
    if (field.type == FieldType::TestName)
        names = scope.tests.values();
    if (field.type == FieldType::Node || field.type == FieldType::NodeOrAddress) {
        for (auto node = scope.nodeTypes.cbegin(); node != scope.nodeTypes.cend(); ++node) {
            if (field.choices.isEmpty() || field.choices.contains(node.value()))
                names << node.key();
        }
    }
    QCollator natural{QLocale(QLocale::English)}; // The C locale knows no numeric order.
    natural.setNumericMode(true);
    std::sort(names.begin(), names.end(), natural);
    return names;
}

} // namespace

bool hasListOfChoices(const Field &field)
{
    return QList{FieldType::Node, FieldType::NodeOrAddress, FieldType::TestName, FieldType::Interface}.contains(
        field.type);
}

QStringList completionsFor(const FieldEditor &editor, const QString &typed)
{
    const FormContext &context = *editor.place().context;
    QStringList candidates = namesInScope(editor.field(), context.scope);
    if (context.suggester)
        candidates += context.suggester(editor.field(), nodeBeside(editor), typed);
    candidates.removeDuplicates();
    return editor.field().type == FieldType::Command || isJsonPath(editor.field())
               ? candidates
               : candidates.filter(typed, Qt::CaseInsensitive);
}

} // namespace labgate
