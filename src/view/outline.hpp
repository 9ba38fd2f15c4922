#pragma once

#include "view/scene/outline.hpp"
