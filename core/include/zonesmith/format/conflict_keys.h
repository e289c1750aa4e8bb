#pragma once

#include "zonesmith/model/conflict.h"

// The readers that only this folder declares leave a merge's conflicts among the unknown keys of the zone, probe or
// level that they are about, with the level's folder for them as an absolute path.
