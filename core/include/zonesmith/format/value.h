#pragma once

#include "zonesmith/base/value.h"
