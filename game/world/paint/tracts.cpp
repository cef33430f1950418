// The parks, woods, glaciers and beaches of a region's maps.
#include <optional>

#include "world/land/climate.hpp"
#include "world/land/land_use.hpp"
#include "world/paint/brush.hpp"
#include "world/paint/layers.hpp"
#include "world/terrain.hpp"

namespace world {
namespace {

using base::Material;
using base::rgb;

std::optional<base::Finish> usual_finish(Kind kind, const Climate& climate) {
  switch (kind) {
    case Kind::park:
      return {{Material::grass, rgb(0x6FA653)}};
    case Kind::wood:
      return {{Material::forest, shaded(climate.forest, 0.04)}};
    case Kind::glacier:
      return {{Material::snow, rgb(0xC9D3DA)}};
    case Kind::beach:
      return beach_sand;
    default:
      return std::nullopt;
  }
}

}  // namespace

void paint_tracts(const Terrain& terrain, const Survey& survey, Scenery& scenery) {
  const Brush brush{survey, scenery};
  for (const auto& [feature, bounds] : terrain.land_use().tracts()) {
    const std::optional<base::Finish> usual = usual_finish(feature.kind, terrain.climate());
    if (!usual || !brush.sees(bounds)) continue;
    const auto reach_m = static_cast<float>(40 * glm::distance(bounds.low, bounds.high));
    brush.area(feature.area, {usual->material, feature.colour.value_or(usual->colour)},
               {Detail::landmarks, reach_m});
  }
}

}  // namespace world
