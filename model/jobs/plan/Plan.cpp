#include "Plan.h"
