// Preloaded into every daemon. Half of a daemon's start goes into parsing the grammar of commands that it will never be
// sent. FRR has a switch, which vtysh uses, to parse those of each mode only when the first one arrives.

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void cmd_defer_tree(bool defers);

namespace {

[[gnu::constructor]] void deferGrammar()
{
    if (cmd_defer_tree)
        cmd_defer_tree(true);
}

} // namespace
