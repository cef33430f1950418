#include "view/scene/stage.hpp"

#include <cmath>

namespace view {
namespace {

// What each value of the distance setting buys.
struct Sight {
  double range_m;
  double reach_scale;
};
constexpr std::array<Sight, names_of(Distance{}).size()> sights{
    {{7'000, 0.45}, {16'000, 0.6}, {36'000, 0.8}, {80'000, 1}}};

const Sight& sight_of(Distance distance) {
  return sights[static_cast<std::size_t>(distance)];
}

// Fewer pixels need less of the world, but not in proportion: a small screen would look bare.
float reach_scale_of(const Lens& lens, Distance distance) {
  const double for_screen = std::clamp(std::sqrt(lens.focal_px.y / reference_focal_px), 0.5, 1.0);
  return static_cast<float>(for_screen * sight_of(distance).reach_scale);
}

// However short the setting, the ground below stays in sight.
double range_m_from(const world::World& world, base::Vec3 eye_m, Distance distance) {
  const double height_m = eye_m.z - world.height_m(base::Vec2(eye_m));
  return std::clamp(3 * height_m, range_m_of(distance), range_m_of(Distance::horizon));
}

}  // namespace

Light light_of(const world::World& world, TimeOfDay time) {
  return {time, world.air(), world.projection().centre().lat_deg};
}

double range_m_of(Distance distance) {
  return sight_of(distance).range_m;
}

Stage::Stage(const world::World& world, const Camera& camera, const SceneOptions& options,
             const display::Painter& painter)
    : projector(camera, range_m_from(world, camera.pose.position_m, options.distance)),
      light(light_of(world, options.time)),
      haze(light, world.air().visibility_m, projector.range_m(), painter.haze_steps()),
      style{light, haze, painter, options, reach_scale_of(camera.lens, options.distance)} {}

}  // namespace view
