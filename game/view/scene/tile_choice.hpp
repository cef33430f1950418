// Chooses the tiles that a frame is drawn from: fine near the eye, coarse far off, and nearest first.
#pragma once

#include <vector>

#include "view/scene/projector.hpp"
#include "view/scene/scene.hpp"
#include "view/scene/tile_store.hpp"

namespace view {

struct ChosenTile {
  TileKey key{};
  const Tile* tile = nullptr;
  bool in_view = false;
  raster::Stipple stipple = raster::solid;  // Its share of the pixels, while it dissolves into other tiles.
};

struct TileChoice {
  std::vector<ChosenTile> tiles{};  // They cover the ground within range, in view or not.
  bool is_final = true;             // False if finer tiles in view are still being built or dissolving in.
};

// `reach_scale` is how far fine tiles reach, as a share of what they do on a screen of 1080 rows.
TileChoice choose_tiles(TileStore& store, const Projector& projector, double reach_scale,
                        Streaming streaming);

}  // namespace view
