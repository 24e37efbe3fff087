#include "ConfigBlock.h"

#include "ConfigChange.h"
#include "JunosStatements.h"
#include "Settings.h"
#include "commands/ConfigCommands.h"
#include "core/Tr.h"
#include "prediction/Prediction.h"

namespace labgate {
namespace {

Result<> remove(ConfigNodes &nodes, const ConfigNodes &block)
{
    for (const ConfigNode &part : block) {
        const auto own = std::ranges::find(nodes, part.line, &ConfigNode::line);
        if (own == nodes.end())
            continue;
        const bool isText = own->kind == ConfigNode::Kind::Text;
        if (isText && !part.children.isEmpty() && part.children != own->children)
            return Error{Tr::tr("'%1' can only be removed or replaced whole.").arg(part.line)};
        if (!isText)
            LABGATE_TRY(remove(own->children, part.children));
        // An empty entry of a route map matches every route.
        const bool needsLines = own->kind == ConfigNode::Kind::List || own->line.startsWith(u"route-map ");
        if (isText || part.children.isEmpty() || (needsLines && own->children.isEmpty()))
            nodes.erase(own);
    }
    // A device drops a neighbour's other lines, and a group's members, with the line that creates it.
    for (const ConfigNode &part : block) {
        const QString name = part.children.isEmpty() ? config::neighborCreatedBy(part.line) : QString();
        if (!name.isEmpty() && !config::namesMentioned(nodes, {name}).isEmpty())
            return Error{Tr::tr("'%1' can only be removed or replaced whole.").arg("neighbor " + name)};
    }
    return {};
}

} // namespace

QStringList effectOfBlock(const ConfigTree &config, const QString &block)
{
    return changeBetween(config, predictedConfig(config, block)).lines();
}

Result<QString> removalOfBlock(const ConfigTree &config, const QString &block)
{
    if (block.trimmed().isEmpty())
        return QString();
    const ConfigTree unwanted = config::inNormalForm(LABGATE_GET(parseConfig(block, config.syntax)));
    ConfigTree rest = config::inNormalForm(config);
    LABGATE_TRY(remove(rest.nodes, unwanted.nodes));
    return scriptOf(commandsBetween(config, rest)).trimmed();
}

} // namespace labgate
