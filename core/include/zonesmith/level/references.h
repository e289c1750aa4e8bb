#pragma once

#include "zonesmith/model/references.h"
