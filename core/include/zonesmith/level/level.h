#pragma once

#include "zonesmith/model/level.h"
