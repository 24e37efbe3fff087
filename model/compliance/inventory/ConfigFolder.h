#pragma once

#include "Fleet.h"
#include "PathTemplate.h"
#include "core/yaml/YamlNode.h"

namespace labgate::compliance {

/// A folder of configs and outputs that some other program keeps, laid out as a data source's values say.
class ConfigFolder
{
public:
    /// `savedAt` stands in for the files' own times, if it is valid.
    ConfigFolder(const Rules &rules, const YamlNode &source, const QString &root, QDateTime savedAt);

    /// The devices that the files' names tell of.
    std::vector<Member> devices() const;
    /// For a report on those devices.
    QStringList notes() const;
    /// Fills in the device's outputs, and its platform if it has none.
    void read(Member &device) const;

private:
    void indexByConvention(const QStringList &paths);
    void indexByTemplate(const QStringList &paths);
    QStringList pathsOf(const Member &device, const QString &label, const Json &command) const;
    Output readOutput(Member &device, const QString &label, const Json &command) const;

    const Rules &m_rules;
    QString m_root;
    QString m_platform;
    QDateTime m_savedAt;
    std::optional<PathTemplate> m_configPath;
    std::optional<PathTemplate> m_commandPath;
    /// What its path says of each device.
    QMap<QString, JsonObject> m_found;
    /// Files that no template fits.
    QStringList m_strays;
    /// By device name in lower case, then by label.
    QHash<QString, QHash<QString, QStringList>> m_paths;
    /// From Validity's `polling_info.yaml`, by the device's slug.
    QHash<QString, QString> m_unreachable;
};

/// The folder's `polling_info.yaml`, or a missing node if it has none.
Result<YamlNode> readPollingInfo(const QString &folder);

} // namespace labgate::compliance
