"""The serializers whose meaning is that of a Python library."""
import contextlib
import functools
import importlib
import io
import sys
from typing import Any

import labgate_native as native

LIBRARIES = {"YAML": "yaml", "XML": "xmltodict", "TEXTFSM": "textfsm", "TTP": "ttp"}


class BadTemplate(Exception):
    invalid = True


def library(method: str) -> Any:
    try:
        return importlib.import_module(LIBRARIES[method])
    except ImportError as error:
        raise ImportError(f"the {method} serializer needs the Python module {LIBRARIES[method]}, installed for the "
                          f"system's Python or in a folder named by LABGATE_PYTHON_PATH ({error})") from None


class YamlScalars(dict[str, Any]):
    """What PyYAML makes of each unquoted scalar. The same ones come up in every device's state."""
    KEPT = 50_000

    @functools.cached_property
    def _yaml(self) -> Any:
        return library("YAML")

    @functools.cached_property
    def _loader(self) -> Any:
        return self._yaml.SafeLoader("")

    def __missing__(self, text: str) -> Any:
        if len(self) >= self.KEPT:
            self.clear()
        tag = self._loader.resolve(self._yaml.ScalarNode, text, (True, False))
        is_text = tag == self._loader.DEFAULT_SCALAR_TAG
        self[text] = text if is_text else self._loader.yaml_constructors[tag](
            self._loader, self._yaml.ScalarNode(tag, text))
        return self[text]


yaml_scalars = YamlScalars()


def parse_yaml(text: str) -> Any:
    """PyYAML builds its result slowly, so it gets only what the plain reader leaves: anchors, tags and mistakes."""
    with contextlib.suppress(Exception):
        return native.plain_yaml(text, yaml_scalars)
    yaml = library("YAML")
    try:
        return yaml.load(text, yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        raise ValueError(f"line {error.problem_mark.line + 1}: not YAML: {error.problem}") from None


def without_attributes(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: without_attributes(value) for key, value in data.items() if not key.startswith("@")}
    return [without_attributes(item) for item in data] if isinstance(data, list) else data


def parse_xml(text: str, drop_attributes: bool) -> Any:
    xmltodict = library("XML")
    document = text.lstrip()
    try:
        data = xmltodict.parse(document, dict_constructor=dict)
    except xmltodict.expat.ExpatError as error:
        line = error.lineno + text.count("\n", 0, len(text) - len(document))
        raise ValueError(f"line {line}: not XML: {xmltodict.expat.ErrorString(error.code)}") from None
    return without_attributes(data) if drop_attributes else data


@functools.lru_cache(maxsize=256)
def textfsm_machine(template: str) -> Any:
    textfsm = library("TEXTFSM")
    try:
        return textfsm.TextFSM(io.StringIO(template, newline=None))
    except textfsm.TextFSMTemplateError as error:
        raise BadTemplate(f"the TextFSM template is wrong: {error}") from None


def parse_textfsm(text: str, template: str) -> Any:
    machine = textfsm_machine(template)
    machine.Reset()
    header = machine.header
    return [dict(zip(header, record)) for record in machine.ParseText(text)]


@functools.cache
def ttp_class() -> Any:
    """TTP keeps the index of its functions in a file beside its code. That is read-only here, so keep it in memory."""
    import pickle
    ttp = library("TTP").ttp
    module: Any = sys.modules[ttp.__module__]
    index = pickle.dumps(module.lazy_import_functions())
    module.lazy_import_functions = lambda: pickle.loads(index)
    return ttp


def ttp_parser(template: str) -> Any:
    """Always a new one, because a parser remembers variables from one input to the next."""
    ttp = ttp_class()
    try:
        return ttp(template=template.replace("\r\n", "\n"))
    except (Exception, SystemExit) as error:
        raise BadTemplate(f"the TTP template is wrong: {error}") from None


def parse_ttp(text: str, template: str) -> Any:
    parser = ttp_parser(template)
    parser.add_input(text + "\n")  # Without a line end, the text may be taken for a path.
    parser.parse(one=True)
    results = parser.result()[0]
    return results[0] if isinstance(results, list) and results else results or {}


def template_of(serializer: dict[str, Any]) -> str:
    template: str = serializer["template"].removeprefix("\ufeff")
    if not template.strip():
        raise BadTemplate(f"the {serializer['method']} serializer needs a template")
    return template


def check(serializer: dict[str, Any]) -> None:
    if serializer["method"] == "TTP":
        ttp_parser(template_of(serializer))
    else:
        textfsm_machine(template_of(serializer))


def parse(text: str, serializer: dict[str, Any]) -> Any:
    if serializer["method"] == "YAML":
        return parse_yaml(text)
    if serializer["method"] == "XML":
        return parse_xml(text, serializer["drop_attributes"])
    return (parse_ttp if serializer["method"] == "TTP" else parse_textfsm)(text, template_of(serializer))
