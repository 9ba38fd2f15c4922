#pragma once

#include "view/canvas/motion.hpp"
