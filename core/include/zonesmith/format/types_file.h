#pragma once

#include "zonesmith/model/types_file.h"
