#include "Server.h"

#include "Confinement.h"
#include "Interpreter.h"
#include "Jq.h"
#include "Parsers.h"

#include <boost/json/monotonic_resource.hpp>

#include <sys/mman.h>
#include <unistd.h>

namespace labgate::sandbox {
namespace {

/// Returns its size.
size_t mapInventory()
{
    const auto size = size_t(lseek(inventoryDescriptor, 0, SEEK_END));
    const void *bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, inventoryDescriptor, 0);
    if (bytes == MAP_FAILED)
        throw Problem("cannot read the inventory");
    close(inventoryDescriptor);
    python::useInventory({static_cast<const char *>(bytes), size});
    return size;
}

JqValue readInput(std::string_view text)
{
    boost::json::monotonic_resource memory;
    return toJq(parse(text, &memory));
}

Json transform(const JsonObject &request, std::string_view input)
{
    const auto &operation = request.at("do").as_string();
    if (operation == "serialize")
        return serialize(input, request.at("serializer").as_object());
    if (operation == "check serializer") {
        checkSerializer(request.at("serializer").as_object());
        return nullptr;
    }
    const std::string program(request.at("program").as_string());
    const JsonObject &variables = request.at("variables").as_object();
    JsonArray outputs;
    if (operation == "check jq") {
        compileJq(program, variables);
    } else {
        for (const JqValue &output : runJq(program, readInput(input), Outputs::All, variables))
            outputs.push_back(toJson(output));
    }
    return outputs;
}

/// Each request is followed by a frame that holds its input.
void serveTransforms(Wire &client, std::chrono::milliseconds time)
{
    while (const auto request = client.receiveObject()) {
        const auto input = client.receive();
        if (!input)
            return;
        const TimeLimit limit(time);
        client.send(replyOf([&] { return transform(*request, *input); }));
    }
}

} // namespace

JsonObject replyOf(const std::function<Json()> &work)
{
    JsonObject reply;
    try {
        Json value = work();
        reply["value"] = std::move(value);
    } catch (const std::bad_alloc &) {
        _exit(outOfMemory);
    } catch (const std::exception &error) {
        const auto *problem = dynamic_cast<const Problem *>(&error);
        reply = {{"error", error.what()}, {"invalid", problem && problem->invalid}};
    }
    return reply;
}

int runEvaluator(std::span<const std::string> arguments)
{
    const bool transforms = arguments[0] == "transform";
    const std::chrono::milliseconds time(std::stoll(arguments[1]));
    Wire client(controlDescriptor);
    const JsonObject greeting = replyOf([&] {
        enterNamespaces(python::useFolders(arguments.subspan(3)));
        const size_t inventoryBytes = transforms ? 0 : mapInventory();
        limitMemory(std::stoull(arguments[2]) + inventoryBytes);
        jv_nomem_handler([](void *) { _exit(outOfMemory); }, nullptr);
        restrictSystemCalls();
        if (transforms)
            forbidProcesses();
        return nullptr;
    });
    client.send(greeting);
    if (greeting.contains("error"))
        return 1;
    try {
        transforms ? serveTransforms(client, time) : superviseExpressions(client, time);
    } catch (const std::bad_alloc &) {
        _exit(outOfMemory);
    }
    _exit(0);
}

} // namespace labgate::sandbox
