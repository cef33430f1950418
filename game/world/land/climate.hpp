// The colours of a place's land, water and air, and what grows where.
#pragma once

#include <optional>
#include <vector>

#include "base/material.hpp"
#include "tables/rows.hpp"
#include "world/maps/region.hpp"

namespace world {

struct Climate {
  tables::Landscape landscape = tables::Landscape::temperate;
  double hills_m = 0;  // How high the seeded hills rise.
  double tree_line_m = 0;
  double snow_line_m = 0;
  double forest_share = 0;  // Of the slopes below the tree line.
  double visibility_m = 0;

  base::Finish ground{};  // Level, open land.
  base::Rgb hill{};       // Open slopes.
  base::Rgb forest{};
  base::Rgb rock{};
  base::Rgb water{};
  base::Rgb shallows{};
  base::Rgb haze{};

  bool is_region_farmed = true;

  // What covers bare terrain. `slope` is the rise over the run.
  base::Finish cover_at(base::Vec3 point_m, double slope) const;
  // Whether it is gentle and mild enough for fields.
  bool is_arable(double height_m, double slope) const;
};

inline constexpr base::Finish snow_finish{base::Material::snow, base::rgb(0xF3F6FA)};
inline constexpr base::Finish beach_sand{base::Material::sand, base::rgb(0xEBDAAE)};

// The landscapes that go by latitude, where no zone says better. The later lie over the earlier.
const std::vector<Region>& climate_belts();

// The zone decides, unless the airport's row names another landscape. With neither, it is guessed.
Climate climate_of(const std::optional<Region>& zone, std::optional<tables::Landscape> wanted, double lat_deg,
                   double elevation_m);

}  // namespace world
