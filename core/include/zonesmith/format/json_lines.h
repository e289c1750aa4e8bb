#pragma once

#include "zonesmith/base/json_lines.h"
