#include "PythonValues.h"

#include <pybind11/pybind11.h>
#include <yaml.h>

#include <cctype>

namespace py = pybind11;

namespace labgate::sandbox::python {
namespace {

class PlainYamlReader
{
public:
    PlainYamlReader(std::string_view text, py::handle scalars) : m_scalars(scalars)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char *>(text.data()), text.size());
    }
    PlainYamlReader(const PlainYamlReader &) = delete;
    PlainYamlReader &operator=(const PlainYamlReader &) = delete;
    ~PlainYamlReader()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }

    py::object document()
    {
        require(advance() == YAML_STREAM_START_EVENT && advance() == YAML_DOCUMENT_START_EVENT);
        advance();
        py::object root = node(0);
        require(advance() == YAML_DOCUMENT_END_EVENT && advance() == YAML_STREAM_END_EVENT);
        return root;
    }

private:
    static void require(bool holds)
    {
        if (!holds)
            throw Problem("not one plain YAML document");
    }

    yaml_event_type_t advance()
    {
        yaml_event_delete(&m_event);
        require(yaml_parser_parse(&m_parser, &m_event));
        return m_event.type;
    }

    /// The node that begins with the current event.
    py::object node(int depth)
    {
        checkDepth(depth);
        const auto &data = m_event.data;
        if (m_event.type == YAML_SCALAR_EVENT) {
            require(!data.scalar.tag && !data.scalar.anchor);
            py::object text = fromText({reinterpret_cast<const char *>(data.scalar.value), data.scalar.length});
            // Of the words that are not text, "false" is the longest.
            const bool isWords = data.scalar.length > 5 && std::isalpha(data.scalar.value[0]);
            return data.scalar.style == YAML_PLAIN_SCALAR_STYLE && !isWords ? py::object(m_scalars[text]) : text;
        }
        if (m_event.type == YAML_SEQUENCE_START_EVENT) {
            require(!data.sequence_start.tag && !data.sequence_start.anchor);
            py::list list;
            while (advance() != YAML_SEQUENCE_END_EVENT)
                list.append(node(depth + 1));
            return list;
        }
        require(m_event.type == YAML_MAPPING_START_EVENT && !data.mapping_start.tag && !data.mapping_start.anchor);
        py::dict dict;
        while (advance() != YAML_MAPPING_END_EVENT) {
            const py::object key = node(depth + 1);
            advance();
            dict[key] = node(depth + 1);
        }
        return dict;
    }

    py::handle m_scalars;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
};

} // namespace

py::object fromPlainYaml(std::string_view text, py::handle scalars)
{
    return PlainYamlReader(text, scalars).document();
}

} // namespace labgate::sandbox::python
