#pragma once

#include "zonesmith/model/map_source.h"
