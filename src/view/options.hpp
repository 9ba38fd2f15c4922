#pragma once

#include "view/scene/options.hpp"
