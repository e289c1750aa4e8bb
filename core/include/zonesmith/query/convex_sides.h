#pragma once

#include "zonesmith/runtime/convex_sides.h"
