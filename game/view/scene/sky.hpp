// What lies behind everything: the graded sky, the sun or the moon and stars, and the haze below the horizon.
#pragma once

#include "view/scene/plotter.hpp"

namespace view {

// Adds to the end of the list, and sets its background.
void draw_sky(const Camera& camera, const Style& style, raster::PolygonList& list);

}  // namespace view
