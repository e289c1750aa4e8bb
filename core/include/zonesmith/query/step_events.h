#pragma once

#include "zonesmith/runtime/step_events.h"
