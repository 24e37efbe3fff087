#pragma once

#include "core/yaml/YamlNode.h"
#include "import/Draft.h"

namespace labgate {

/// Where the passwords that a pyATS testbed spells out are to go. They are never written to a file.
enum class SecretsPlace {
    Automatic, ///< The keychain if there is one, and otherwise variables.
    Keychain,
    Variables,
};

struct PyatsDraft {
    Draft draft;
    /// For the keychain, by the id under which a testbed asks for them.
    QMap<QString, QString> secrets;
};

/// `testbed.yaml` from what loadPyatsFile() gave. Automatic counts as Keychain.
Result<PyatsDraft> draftFromPyats(const YamlNode &root, SecretsPlace place);

/// Stores the passwords and writes the testbed. Returns what was written.
Result<Draft> importPyats(const YamlNode &root, SecretsPlace place, const QString &folder, const std::stop_token &stop);

/// A pyATS testbed with the files that it `extends` merged in and its `%{a.b}` references replaced.
/// `%ENV{}`, `%ASK{}`, `%ENC{}` and other markup stay as written. No error quotes a value.
Result<YamlNode> loadPyatsFile(const QString &path);

} // namespace labgate
