#pragma once

#include "zonesmith/base/limits.h"
