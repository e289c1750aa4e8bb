#pragma once

#include "zonesmith/runtime/vector_code.h"
