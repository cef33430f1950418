// The last stage: turns a band's layers into pixels, touching only those that may differ from last time.
#pragma once

#include <span>

#include "raster/picture.hpp"
#include "raster/tile.hpp"

namespace raster {

// Some of what a tile of the picture is known to hold. With no layers, nothing is known.
using TileMemory = Layers<4>;

// `area` is the band's place in the picture. Returns the number of rows in which a pixel changed.
int repaint_band(const Tile* tiles, std::span<TileMemory> memories, Rect area, Picture& picture);

}  // namespace raster
