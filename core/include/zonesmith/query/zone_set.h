#pragma once

#include "zonesmith/runtime/zone_set.h"
