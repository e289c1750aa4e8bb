#pragma once

#include "zonesmith/model/conflict_keys.h"
