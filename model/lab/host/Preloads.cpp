// ccache:disable, since it cannot see that an embedded library has changed.

#include "Isolation.h"

#include "Message.h"

#include <fstream>

asm(".pushsection .rodata\n"
    "quickStart: .incbin \"" LABGATE_QUICK_START "\"\n"
    "daemonClock: .incbin \"" LABGATE_DAEMON_CLOCK "\"\n"
    "preloadsEnd:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char quickStart, daemonClock, preloadsEnd;

namespace labgate::host {
namespace {

std::string install(const std::string &name, const char *begin, const char *end)
{
    std::string path = std::string(labFolder) + '/' + name;
    must(std::ofstream(path, std::ios::binary).write(begin, end - begin).flush() ? 0 : -1, "write " + path);
    return path;
}

} // namespace

std::string installPreloads(LabTime labTime)
{
    const std::string always = install(".quick-start.so", &quickStart, &daemonClock);
    return labTime == LabTime::FastForward ? always + ':' + install(".clock.so", &daemonClock, &preloadsEnd) : always;
}

} // namespace labgate::host
