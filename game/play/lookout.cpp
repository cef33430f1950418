#include "play/lookout.hpp"

namespace play {
namespace {

// Enough to read the line, react, and pull a light aeroplane up or round.
constexpr double terrain_warning_s = 12;
constexpr double obstacle_warning_s = 6;
constexpr double sample_s = 0.5;
// A flare can still turn this much closing speed into a landing, and a steep approach to a runway more.
constexpr double landable_closing_mps = 6;
constexpr double runway_closing_mps = 12;

}  // namespace

std::string danger_ahead(const flight::State& state, world::Surroundings& surroundings) {
  const auto position_after = [&state](double time_s) {
    return state.pose.position_m + state.velocity_mps * time_s;
  };
  for (int sample = 1; sample * sample_s <= terrain_warning_s; ++sample) {
    const double time_s = sample * sample_s;
    const base::Vec3 point_m = position_after(time_s);
    if (point_m.z > surroundings.top_near_m(point_m)) continue;
    if (time_s <= obstacle_warning_s) {
      const std::optional<world::Hit> hit =
          surroundings.first_hit(position_after(time_s - sample_s), point_m, 1);
      if (hit) return std::string(hit->name);
    }
    const world::Ground ground = surroundings.ground_at(point_m);
    if (point_m.z > ground.height_m) continue;
    const double closing_mps = -glm::dot(state.velocity_mps, ground.normal);
    const bool landable =
        !ground.rough && closing_mps < (ground.runway ? runway_closing_mps : landable_closing_mps);
    return landable ? "" : "terrain";
  }
  return {};
}

}  // namespace play
