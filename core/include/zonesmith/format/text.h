#pragma once

#include "zonesmith/base/text.h"
