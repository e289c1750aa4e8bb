#pragma once

#include "zonesmith/model/collection.h"
