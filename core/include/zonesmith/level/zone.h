#pragma once

#include "zonesmith/model/zone.h"
