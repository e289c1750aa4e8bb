#pragma once

#include "zonesmith/model/item_text.h"
