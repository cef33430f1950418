// A model put together and stood on the terrain.
#pragma once

#include <vector>

#include "world/models/bounds.hpp"
#include "world/models/parts.hpp"
#include "world/models/solids.hpp"
#include "world/plane/convex.hpp"

namespace world {

class Terrain;

// Ground on which nothing else may be built.
struct Clearing {
  Plan plan{};
  base::Box box{};
  // Streets end at a plaza, but a solid merely displaces the buildings that it touches.
  bool is_plaza = false;
};

class Structure {
 public:
  Structure(const Model& model, const Terrain& terrain, base::Vec3 position_m, double heading_rad);

  base::Vec3 position_m() const { return position_m_; }
  const Bounds& bounds() const { return bounds_; }
  const std::vector<Clearing>& clearings() const { return clearings_; }

  // Adds the parts that touch the square and can be seen from that far.
  void add_to(Scenery& scenery, const Survey& survey) const;
  // The plazas that are plainly paved. Like streets, they give way to water, parks and main roads.
  void add_paving(std::vector<Patch>& patches, const Survey& survey) const;

 private:
  struct Piece {
    Solid solid{};
    Facade facade{};
    base::Box box{};
  };

  void add_copy(const Part& part, Placing placing, const Terrain& terrain);
  void add_solids(const Part& part, const std::vector<Ring>& hulls, double floor_m, const Terrain& terrain);
  void add_piece(Solid solid, const Facade& facade);

  base::Vec3 position_m_;
  Bounds bounds_;
  std::vector<Piece> pieces_;
  std::vector<Patch> paving_;
  Scenery unglazed_;  // All the rest.
  std::vector<Clearing> clearings_;
};

}  // namespace world
