#include "world/models/structure.hpp"

#include <cmath>

#include "base/noise.hpp"
#include "world/models/forms.hpp"
#include "world/terrain.hpp"

namespace world {
namespace {

using base::Vec2;
using base::Vec3;

// A thing is about two pixels across at this many times its size, on a screen of 1080 rows.
constexpr double reach_in_sizes = 800;
// A line shows while it is much thinner than a pixel.
constexpr double reach_in_widths = 9000;
constexpr double lamp_reach_m = 16'000;
constexpr double footing_m = 40;
constexpr base::Rgb road_lamp = base::rgb(0xFFD890);

Showing showing_to(double reach_m) {
  return {Detail::landmarks, static_cast<float>(reach_m)};
}

bool shows(const Survey& survey, const Showing& showing, const base::Box& box) {
  return showing.reach_m > survey.nearest_m && box.overlaps(survey.area);
}

void add_patches(std::vector<Patch>& patches, const std::vector<Patch>& offered, const Survey& survey) {
  for (const Patch& patch : offered)
    if (shows(survey, patch.showing, bounds_of(patch.corners))) patches.push_back(patch);
}

// The side of a square with the area that the hulls show to a distant eye, which is never far above them.
double size_of(const std::vector<Ring>& hulls) {
  Bounds bounds;
  for (const Ring& hull : hulls)
    for (const Vec3& corner : hull) bounds.add(corner);
  const Vec3 size = bounds.high - bounds.low;
  return std::sqrt(std::max(size.x, size.y) * (size.z + 0.05 * std::min(size.x, size.y)));
}

// Walls from a solid's floor down into the ground, which slopes, and is coarser from afar.
Solid footing_under(const Face& floor, const Terrain& terrain) {
  double bottom_m = floor.corners.front().z;
  for (const Vec3& corner : floor.corners) bottom_m = std::min(bottom_m, terrain.height_m(Vec2(corner)));
  bottom_m -= footing_m;
  Solid footing;
  Vec3 to = floor.corners.back();
  for (const Vec3& from : floor.corners) {
    footing.faces.push_back({{{Vec2(from), bottom_m}, {Vec2(to), bottom_m}, to, from}, floor.finish});
    to = from;
  }
  return footing;
}

// Stretches an upright solid down to its footing's depth, which saves a solid.
bool stretch_down(Solid& solid, double floor_m, const Solid& footing) {
  const auto on_floor = [floor_m](const Vec3& corner) { return corner.z < floor_m + 0.001; };
  for (const Face& face : solid.faces)
    if (std::ranges::any_of(face.corners, on_floor) && std::abs(normal_of(face).z) > 1e-6) return false;
  for (Face& face : solid.faces)
    for (Vec3& corner : face.corners)
      if (on_floor(corner)) corner.z = footing.faces.front().corners.front().z;
  return true;
}

}  // namespace

Structure::Structure(const Model& model, const Terrain& terrain, Vec3 position_m, double heading_rad)
    : position_m_(position_m) {
  bounds_.add(position_m);
  const Placing site{turn_by(heading_rad), position_m};
  for (const Part& part : model)
    for (const Placing& copy : part.copies) add_copy(part, site(copy), terrain);
}

void Structure::add_copy(const Part& part, Placing placing, const Terrain& terrain) {
  const double floor_m = part.follows_ground ? terrain.height_m(Vec2(placing.origin)) : position_m_.z;
  placing.origin.z += floor_m - position_m_.z;
  const double scale = glm::length(placing.axes[2]);
  if (scale == 0) return;
  Form form = form_of(part, [&](Vec2 point) {
    return (terrain.height_m(Vec2(placing({point, 0}))) - placing.origin.z) / scale;
  });
  const auto place = [&](Ring& ring) {
    for (Vec3& point : ring) bounds_.add(point = placing(point));
  };
  const base::Finish finish{part.material, part.colour.value_or(base::Rgb{})};

  std::ranges::for_each(form.hulls, place);
  add_solids(part, form.hulls, floor_m, terrain);
  std::ranges::for_each(form.piers, place);
  for (const Ring& pier : form.piers) add_solids(part, {pier}, floor_m, terrain);

  for (const Strand& strand : form.strands) {
    Ring ends{strand.from, strand.to};
    place(ends);
    const double width_m = strand.width * scale;
    if (width_m == 0 || ends[0] == ends[1]) continue;
    // From afar, a lattice's braces would blot out its shape.
    const bool in_lattice = part.shape == Shape::lattice;
    const double reach_m = width_m * reach_in_widths * (in_lattice && strand.width < part.size[0] ? 0.4 : 1);
    unglazed_.lines.push_back(
        {ends[0], ends[1], static_cast<float>(width_m), finish, showing_to(reach_m), in_lattice});
  }

  place(form.lamps);
  const bool own_lamps = part.shape == Shape::lamp;
  for (const Vec3& lamp : form.lamps) {
    unglazed_.lamps.push_back({lamp, static_cast<float>(own_lamps ? part.size[0] * scale : 1.5),
                               own_lamps ? finish.colour : road_lamp, showing_to(lamp_reach_m)});
  }

  place(form.paving);
  const Plan plaza = convex_hull({form.paving.begin(), form.paving.end()});
  if (plaza.empty()) return;
  clearings_.push_back({plaza, bounds_of(plaza), true});
  if (!part.colour) return;
  Patch patch{plaza, finish, showing_to(std::sqrt(signed_area_m2(plaza)) * 300)};
  const bool paved = part.material == base::Material::wall;
  if (paved) patch.finish.material = base::Material::town;
  (paved ? paving_ : unglazed_.patches).push_back(std::move(patch));
}

void Structure::add_solids(const Part& part, const std::vector<Ring>& hulls, double floor_m,
                           const Terrain& terrain) {
  // One reach for all the solids of a part, so that none leaves a gap in the others.
  const Showing showing = showing_to(size_of(hulls) * reach_in_sizes);
  const base::Material top = part.shape == Shape::viaduct ? base::Material::road : base::Material::roof;
  for (const Ring& hull : hulls) {
    Solid solid = hull_of(hull, {part.material, *part.colour});
    if (solid.faces.empty()) continue;
    solid.showing = showing;
    for (Face& face : solid.faces)
      if (part.top_colour && normal_of(face).z > 0.5) face.finish = {top, *part.top_colour};
    if (const Plan plan = convex_hull({hull.begin(), hull.end()}); !plan.empty())
      clearings_.push_back({plan, bounds_of(plan)});

    const auto floor = std::ranges::find_if(solid.faces, [floor_m](const Face& face) {
      return face.corners.front().z < floor_m + 0.001 && normal_of(face).z < -0.999999;
    });
    if (floor != solid.faces.end() && solid.faces.size() > 2) {
      Solid footing = footing_under(*floor, terrain);
      footing.showing = showing;
      const double level_m = floor->corners.front().z;
      solid.faces.erase(floor);
      if (!stretch_down(solid, level_m, footing)) add_piece(std::move(footing), {});
    }
    Facade facade = part.facade;
    facade.sill_m = floor_m;
    facade.seed = base::scramble(pieces_.size());
    add_piece(std::move(solid), facade);
  }
}

void Structure::add_piece(Solid solid, const Facade& facade) {
  Bounds bounds;
  bounds.add(solid);
  pieces_.push_back({std::move(solid), facade, bounds.plan()});
}

void Structure::add_to(Scenery& scenery, const Survey& survey) const {
  for (const Piece& piece : pieces_) {
    if (shows(survey, piece.solid.showing, piece.box))
      glaze(scenery.solids.emplace_back(piece.solid), piece.facade, survey.nearest_m);
  }
  for (const Line& line : unglazed_.lines) {
    const Bounds bounds{glm::min(line.from_m, line.to_m), glm::max(line.from_m, line.to_m)};
    if (shows(survey, line.showing, bounds.grown(line.width_m).plan())) scenery.lines.push_back(line);
  }
  for (const Lamp& lamp : unglazed_.lamps)
    if (shows(survey, lamp.showing, base::Box::around(Vec2(lamp.position_m), 0)))
      scenery.lamps.push_back(lamp);
  add_patches(scenery.patches, unglazed_.patches, survey);
}

void Structure::add_paving(std::vector<Patch>& patches, const Survey& survey) const {
  add_patches(patches, paving_, survey);
}

}  // namespace world
