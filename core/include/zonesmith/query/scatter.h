#pragma once

#include "zonesmith/runtime/scatter.h"
