// The layers of the ground's scenery, from the bottom up. Each adds what it has in the survey's square.
#pragma once

#include "world/shapes.hpp"

namespace world {

class Built;
class Terrain;

void paint_drifts(const Terrain& terrain, const Survey& survey, Scenery& scenery);
void paint_country(const Terrain& terrain, const Built& built, const Survey& survey, Scenery& scenery);
void paint_tracts(const Terrain& terrain, const Survey& survey, Scenery& scenery);
void paint_airfield_grass(const Terrain& terrain, const Survey& survey, Scenery& scenery);
void paint_ways(const Terrain& terrain, const Survey& survey, Scenery& scenery);
void paint_water(const Terrain& terrain, const Survey& survey, Scenery& scenery);
void paint_pavements(const Terrain& terrain, const Survey& survey, Scenery& scenery);
void light_airfields(const Terrain& terrain, const Survey& survey, Scenery& scenery);
// Each mark goes just above the patch that it lies on, so this comes after all of those.
void scatter_marks(const Terrain& terrain, const Survey& survey, Scenery& scenery);

}  // namespace world
