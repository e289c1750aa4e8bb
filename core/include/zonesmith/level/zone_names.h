#pragma once

#include "zonesmith/model/zone_names.h"
