#pragma once

#include "zonesmith/base/box_index.h"
