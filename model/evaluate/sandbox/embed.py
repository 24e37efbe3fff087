"""Usage: embed.py OUTPUT MODULE...

Compiles the evaluator's modules into a C++ file, which saves compiling them at each start.
"""
import marshal
import sys
from pathlib import Path

modules = {path.stem: compile(path.read_bytes(), path.name, "exec") for path in map(Path, sys.argv[2:])}
data = marshal.dumps(modules)
literal = "".join(f"\\{byte:03o}" for byte in data)
Path(sys.argv[1]).write_text(f"""#include <string_view>
namespace labgate::sandbox::python {{
std::string_view compiledModules() {{ return {{"{literal}", {len(data)}}}; }}
}}
""")
