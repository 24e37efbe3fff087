#include "lab/host/Server.h"

int main()
{
    return labgate::host::serveLab();
}
