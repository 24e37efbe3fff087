#include "evaluate/sandbox/Server.h"

#include <cstdio>
#include <vector>

int main(int argc, char *argv[])
{
    if (argc < 4) {
        std::fputs("labgate-evaluator is started by Labgate, not by hand.\n", stderr);
        return 2;
    }
    return labgate::sandbox::runEvaluator(std::vector<std::string>(argv + 1, argv + argc));
}
