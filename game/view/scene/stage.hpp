// Works out, from the camera and the settings, how one frame is lit and how far it sees.
#pragma once

#include "view/scene/plotter.hpp"

namespace view {

Light light_of(const world::World& world, TimeOfDay time);

// The depth at which the distance setting ends the world.
double range_m_of(Distance distance);

// Its style refers to its own light and haze, so it stays where it was made.
struct Stage {
  Stage(const world::World& world, const Camera& camera, const SceneOptions& options,
        const display::Painter& painter);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  Projector projector;
  const Light light;
  const Haze haze;
  const Style style;
};

}  // namespace view
