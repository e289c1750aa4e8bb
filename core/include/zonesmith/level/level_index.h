#pragma once

#include "zonesmith/model/level_index.h"
