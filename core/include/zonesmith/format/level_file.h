#pragma once

#include "zonesmith/model/level_file.h"
