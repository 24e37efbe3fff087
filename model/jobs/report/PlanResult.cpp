#include "PlanResult.h"
