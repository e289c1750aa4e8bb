#pragma once

#include "zonesmith/base/stream.h"
