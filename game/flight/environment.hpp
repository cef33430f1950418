// What a flight takes place in.
#pragma once

#include "world/surroundings.hpp"
#include "world/weather.hpp"

namespace flight {

struct Environment {
  world::Surroundings& surroundings;
  world::Weather weather{};
};

}  // namespace flight
