// One sheet of the map: relief, water, roads, runways, thermals and names.
#pragma once

#include <vector>

#include "view/map/sheet.hpp"
#include "view/sketch/sketch.hpp"

namespace world {
class World;
}

namespace view {

// It uses none of the easel's own fonts, so another thread may call it with a copy of one.
Sketch sketch_chart(const Easel& easel, const Font& font, const world::World& world, const Sheet& sheet);

// What shows where no sheet is ready.
raster::Paint bare_paper(const Easel& easel);

// For a mode that must choose a palette.
std::vector<base::Rgb> chart_colours(display::TimeOfDay time);

}  // namespace view
