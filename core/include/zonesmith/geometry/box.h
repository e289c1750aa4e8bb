#pragma once

#include "zonesmith/base/box.h"
