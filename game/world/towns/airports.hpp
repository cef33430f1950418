// What is built at an airport that no table describes: hangars, a tower and, outside the regions, a town.
#pragma once

#include "world/airfield.hpp"
#include "world/models/structure.hpp"
#include "world/towns/districts.hpp"

namespace world {

// In a row behind the apron. The models are "hangar" and "control-tower", or beside a long apron
// "big-hangar", "big-control-tower" and "terminal".
std::vector<Structure> buildings_at(const Airfield& airfield, const Models& models, const Terrain& terrain);

// Its outskirts and then its middle, in the styles named for the landscape: "desert-outskirts",
// "desert-town".
std::vector<District> town_beside(const Airfield& airfield, const Styles& styles, const Terrain& terrain);

}  // namespace world
