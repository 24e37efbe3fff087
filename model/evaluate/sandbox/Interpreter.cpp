#include "Interpreter.h"

#include "Parsers.h"
#include "PythonValues.h"

#include <boost/json/monotonic_resource.hpp>
#include <pybind11/pybind11.h>

#include <marshal.h>
#include <unistd.h>

#include <algorithm>
#include <deque>

namespace py = pybind11;

namespace labgate::sandbox::python {

/// Made by the build from the files in python/: a marshalled dictionary from each module's name to its code.
std::string_view compiledModules();

namespace {

std::vector<std::string> searchPath;
std::string_view inventory;

/// Converting a config costs more than most programs do, so the last few large inputs are kept. Holding the Python
/// object keeps its address from being used again.
JqValue convertedOnce(const py::object &data)
{
    constexpr size_t kept = 8;
    constexpr size_t large = 50;
    static auto &documents = *new std::deque<std::pair<py::object, JqValue>>;
    const auto known = std::ranges::find_if(documents, [&data](const auto &entry) { return entry.first.is(data); });
    if (known != documents.end()) {
        std::rotate(documents.begin(), known, known + 1);
        return documents.front().second;
    }
    size_t count = 0;
    JqValue converted = asJq(data, count);
    if (count >= large) {
        documents.emplace_front(data, converted);
        documents.resize(std::min(documents.size(), kept));
    }
    return converted;
}

py::list jq(const std::string &program, const py::object &data, bool firstOnly, bool isConstant)
{
    size_t count = 0;
    JqValue input = isConstant ? convertedOnce(data) : asJq(data, count);
    py::list outputs;
    for (const JqValue &output : runJq(program, std::move(input), firstOnly ? Outputs::First : Outputs::All))
        outputs.append(fromJq(output));
    return outputs;
}

/// python/labgate_native.pyi describes these.
void addNativeModule()
{
    static PyModuleDef definition;
    auto native = py::module_::create_extension_module("labgate_native", nullptr, &definition);
    py::register_exception<Problem>(native, "Problem");
    native.def("jq", jq);
    native.def("compile_jq", [](const py::list &texts) {
        std::vector<std::string> programs;
        for (const py::handle text : texts)
            programs.push_back(text.cast<std::string>());
        compileJqTogether(programs);
    });
    native.def("show", [](py::handle value, size_t limit) { return fromText(show(value, limit)); });
    native.def("as_json", [](py::handle value) { return fromJson(asJson(value)); });
    native.def("plain_yaml", fromPlainYaml);
    native.def("read_text", [](size_t offset, size_t size) { return fromText(inventory.substr(offset, size)); });
    native.def("read_json", [](size_t offset, size_t size) { return fromJson(parse(inventory.substr(offset, size))); });
    native.def("read_serialized", [](size_t offset, size_t size, py::handle serializer) {
        boost::json::monotonic_resource memory;
        return fromJson(serialize(inventory.substr(offset, size), asJson(serializer).as_object(), &memory));
    });
    py::module_::import("sys").attr("modules")["labgate_native"] = native;
}

void must(const PyStatus &status)
{
    if (PyStatus_Exception(status))
        throw Problem(std::string("Python does not start: ") + (status.err_msg ? status.err_msg : ""));
}

/// Returns the compiled modules.
py::handle start()
{
    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    must(Py_PreInitialize(&early));

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.write_bytecode = 0;
    config.use_hash_seed = 1; // Sets come out in the same order in every run.
    config.hash_seed = 0;
    config.module_search_paths_set = 1;
    must(PyConfig_SetBytesString(&config, &config.home, LABGATE_PYTHON_PREFIX));
    for (const std::string &folder : searchPath)
        must(PyWideStringList_Append(&config.module_search_paths, std::wstring(folder.begin(), folder.end()).c_str()));
    must(Py_InitializeFromConfig(&config));
    PyConfig_Clear(&config);
    addNativeModule();
    return PyMarshal_ReadObjectFromString(compiledModules().data(), Py_ssize_t(compiledModules().size()));
}

/// The modules are listed so that each needs only those before it.
py::handle imported(const char *module)
{
    static const py::handle modules = start();
    PyObject *loaded = PyImport_GetModuleDict();
    for (const auto &[name, code] : py::reinterpret_borrow<py::dict>(modules)) {
        if (PyDict_GetItemString(loaded, module))
            break;
        if (!PyDict_GetItem(loaded, name.ptr()) &&
            !PyImport_ExecCodeModuleObject(name.ptr(), code.ptr(), nullptr, nullptr))
            throw py::error_already_set();
    }
    return PyDict_GetItemString(loaded, module);
}

} // namespace

std::vector<VisibleFolder> useFolders(std::span<const std::string> moduleFolders)
{
    const std::string prefix = LABGATE_PYTHON_PREFIX;
    const std::string versioned =
        "/lib/python" + std::to_string(PY_MAJOR_VERSION) + '.' + std::to_string(PY_MINOR_VERSION);
    std::vector<VisibleFolder> folders;
    for (const std::string &folder :
         {prefix + versioned, prefix + "/local" + versioned + "/dist-packages", prefix + "/lib/python3/dist-packages"})
        folders.push_back({folder, folder});
    for (const std::string &folder : moduleFolders)
        folders.push_back({folder, "/modules/" + std::to_string(folders.size())});
    for (const VisibleFolder &folder : folders)
        searchPath.push_back(folder.target);
    searchPath.insert(searchPath.begin() + 1, prefix + versioned + "/lib-dynload");
    // The shared libraries that compiled modules load.
    folders.push_back({LABGATE_PYTHON_LIBDIR, LABGATE_PYTHON_LIBDIR});
    return folders;
}

void useInventory(std::string_view bytes)
{
    inventory = bytes;
}

Json call(const char *module, const char *function, const JsonArray &arguments)
{
    try {
        const py::object callee = imported(module).attr(function);
        py::list values;
        for (const Json &argument : arguments)
            values.append(fromJson(argument));
        return asJson(callee(*values));
    } catch (const py::error_already_set &error) {
        if (error.matches(PyExc_MemoryError))
            _exit(outOfMemory);
        throw Problem(py::str(error.value()), py::hasattr(error.value(), "invalid"));
    }
}

int fork()
{
    PyOS_BeforeFork();
    const pid_t child = ::fork();
    if (child == 0)
        PyOS_AfterFork_Child();
    else
        PyOS_AfterFork_Parent();
    return child;
}

} // namespace labgate::sandbox::python
