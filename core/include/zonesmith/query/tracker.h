#pragma once

#include "zonesmith/runtime/tracker.h"
