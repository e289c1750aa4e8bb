#pragma once

#include "zonesmith/model/zone_type.h"
