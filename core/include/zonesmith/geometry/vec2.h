#pragma once

#include "zonesmith/base/vec2.h"
