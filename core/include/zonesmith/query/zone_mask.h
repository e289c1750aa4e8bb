#pragma once

#include "zonesmith/runtime/zone_mask.h"
