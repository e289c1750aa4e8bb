#pragma once

#include "zonesmith/base/json.h"
