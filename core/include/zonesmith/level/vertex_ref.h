#pragma once

#include "zonesmith/model/vertex_ref.h"
