#include "world/built/blocks.hpp"

#include <utility>

#include "base/noise.hpp"
#include "world/built/building.hpp"
#include "world/built/towers.hpp"
#include "world/terrain.hpp"

namespace world {
namespace {

using base::Vec2;

constexpr double parcel_m = 62;
constexpr double smallest_floor_m2 = 40;
constexpr double storey_m = 3.6;
constexpr double footing_m = 8;
constexpr Thinning street_lamps{1800, 20'000};

// The distances at which a ring of houses becomes four wings, then one block, and then loses its pitched
// roof.
constexpr double plots_reach_m = 1000;
constexpr double wings_reach_m = 2000;
constexpr double pitches_reach_m = 4000;

Thinning thinning_of(const Style& style) {
  if (style.layout == Layout::detached) {
    const double size_m = std::max((style.low_m + style.high_m) / 2, style.frontage_m * 0.4);
    return {size_m * 95, size_m * 480};
  }
  const double size_m = std::max((style.low_m + style.high_m) / 2, 14.0);
  return {size_m * 160, size_m * 700};
}

class BlockBuilder {
 public:
  BlockBuilder(const Quarter& quarter, const Block& block, const Works& works)
      : quarter_(quarter), style_(quarter.style()), works_(works), nearest_m_(works.survey.nearest_m) {
    base::Dice dice(block.seed);
    showing_ = {style_.detail, thinning_of(style_).reach_m(dice.fraction())};
    stature_ = dice.fraction();
  }

  // Builds on a stretch of the block that has no tower.
  void build(const Block& stretch) {
    const bool detached = style_.layout == Layout::detached;
    if ((detached ? thinning_of(style_).last_m : showing_.reach_m) <= nearest_m_) return;
    const Plan plan = works_.site.clear_of_plazas(quarter_.plan_of(stretch));
    if (area_of(plan) < smallest_floor_m2) return;
    if (detached) {
      scatter(stretch, plan);
    } else if (style_.layout == Layout::packed) {
      pack(stretch, plan);
    } else if (nearest_m_ < wings_reach_m || !build_whole(plan, stretch.seed)) {
      surround(plan, stretch.seed);
    }
  }

 private:
  // The building that a seed gives a plot, if it may stand there.
  bool put_up(Plan plan, Vec2 ridge, std::uint64_t seed) {
    if (area_of(plan) < smallest_floor_m2 || !box_of(plan).overlaps(works_.survey.area)) return true;
    base::Dice dice(seed);
    const double luck = dice.fraction();
    const double height_m = glm::mix(style_.low_m, style_.high_m, 0.35 * stature_ + 0.65 * luck * luck);
    const double rise_m = rise_of(style_.roof, style_.depth_m);
    const std::optional<Extent> ground =
        works_.site.ground_under(plan, height_m + rise_m, 14 + nearest_m_ / 50);
    if (!ground) return false;

    const double floor_m = ground->at(0.7);
    const bool pitched = nearest_m_ < pitches_reach_m;
    const Building building{.plan = std::move(plan),
                            .bottom_m = ground->low - footing_m - nearest_m_ / 200,
                            .eaves_m = floor_m + height_m + (pitched ? 0 : rise_m / 2),
                            .roof = pitched ? style_.roof : Roof::flat,
                            .ridge = style_.roof == Roof::hip ? Vec2() : ridge,
                            .wall = {base::Material::wall, style_.walls[dice.bits() % style_.walls.size()]},
                            .roof_colour = style_.roofs[dice.bits() % style_.roofs.size()],
                            .showing = showing_};
    const Facade facade{style_.windows,
                        std::max(storey_m, height_m / 9),
                        base::mix(building.wall.colour, base::rgb(0x2A3644), 0.5),
                        floor_m,
                        dice.bits(),
                        style_.layout == Layout::courtyard ? ridge : Vec2()};
    glaze(works_.buildings.solids.emplace_back(solid_of(building, pitched ? rise_m : 0)), facade, nearest_m_);
    return true;
  }

  // A row of plots, merged into runs of about `run_m` wherever a whole run may stand.
  void terrace(const Plan& row, Vec2 along, std::uint64_t seed, double run_m) {
    if (row.empty()) return;
    const Extent extent = extent_of(row, along);
    const int plots = std::max(1, static_cast<int>(std::round(extent.length() / style_.frontage_m)));
    const auto border = [&](int plot) {
      const double stray =
          plot % plots == 0 ? 0 : base::Dice(base::cell_seed(seed, plot, 1)).between(-0.3, 0.3);
      return extent.at((plot + stray) / plots);
    };
    const int longest_run = std::max(1, static_cast<int>(run_m / style_.frontage_m));
    for (int first = 0, run = longest_run; first < plots;) {
      run = std::min(run, plots - first);
      const std::uint64_t plot_seed = base::cell_seed(seed, first, 0);
      const bool settled =
          !base::Dice(~plot_seed).chance(style_.built_share) ||
          put_up(slice_of(row, along, {border(first), border(first + run)}), along, plot_seed);
      if (settled || run == 1 || nearest_m_ >= pitches_reach_m) {
        first += std::exchange(run, longest_run);
      } else {
        run /= 2;
      }
    }
  }

  // Two rows back to back, or one where the block is thin or far away.
  void pack(const Block& stretch, const Plan& plan) {
    const double run_m = nearest_m_ / 28;
    const Vec2 across = left_of(quarter_.along());
    const Extent width = extent_of(plan, across);
    if (width.length() < std::max(2 * style_.depth_m, run_m / 2)) {
      terrace(plan, quarter_.along(), stretch.seed, run_m);
      return;
    }
    const double depth_m = std::min(style_.depth_m * 1.4, width.length() / 2);
    terrace(slice_of(plan, across, {width.low, width.low + depth_m}), quarter_.along(), stretch.seed, run_m);
    terrace(slice_of(plan, across, {width.high - depth_m, width.high}), quarter_.along(), ~stretch.seed,
            run_m);
  }

  // A wing along each street, mitred into its neighbours.
  void surround(const Plan& plan, std::uint64_t seed) {
    if (nearest_m_ >= pitches_reach_m) return;
    for (std::size_t corner = 0; corner < plan.size(); ++corner) {
      const Side<Vec2> street = side_of(plan, corner);
      Plan wing = trimmed_to(plan, street.moved_in(style_.depth_m).opposite());
      for (std::size_t other = 0; other < plan.size(); ++other) {
        const Side<Vec2> rival = side_of(plan, other);
        if (other != corner)
          wing = trimmed_to(std::move(wing), {rival.inward - street.inward, rival.limit - street.limit});
      }
      terrace(wing, left_of(street.inward), seed + corner, nearest_m_ < plots_reach_m ? 0 : longest_block_m);
    }
  }

  // One solid for the whole ring, with its court painted on the roof.
  bool build_whole(const Plan& plan, std::uint64_t seed) {
    std::vector<Solid>& solids = works_.buildings.solids;
    const std::size_t before = solids.size();
    if (!put_up(plan, {}, base::cell_seed(seed, 0, 0))) return false;
    const Plan court = inset(plan, style_.depth_m * 1.3);
    if (solids.size() == before || court.empty()) return true;
    Bounds bounds;
    bounds.add(solids.back());
    Face face{.finish = {base::Material::roof, base::mix(style_.walls.front(), base::rgb(0x303840), 0.4)}};
    for (const Vec2& corner : court) face.corners.emplace_back(corner, bounds.high.z);
    solids.back().faces.insert(solids.back().faces.begin(), std::move(face));
    return true;
  }

  // A grid of gardens, each with a house at its street end and a tree at the other.
  void scatter(const Block& stretch, const Plan& plan) {
    const int columns = std::max(1, static_cast<int>(stretch.length.length() / style_.frontage_m));
    const int rows = std::max(1, static_cast<int>(stretch.width.length() / (style_.depth_m * 2)));
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const Block garden{base::cell_seed(stretch.seed, column, row),
                           stretch.length.part(1.0 * column / columns, (column + 1.0) / columns),
                           stretch.width.part(1.0 * row / rows, (row + 1.0) / rows)};
        settle(garden, plan, 2 * row < rows ? 0 : 1);
      }
    }
  }

  void settle(const Block& garden, const Plan& block, double street_end) {
    base::Dice dice(~garden.seed);
    showing_.reach_m = thinning_of(style_).reach_m(dice.fraction());
    const bool built = dice.chance(style_.built_share);
    const double room_m = garden.width.length();
    const double depth_m = std::min(room_m * 0.9, style_.depth_m * dice.between(0.75, 1));
    const double length_m = garden.length.length() * dice.between(0.5, 0.8);
    const auto point_at = [&](double from_street_m, double stray_m) {
      return quarter_.point_at(garden.length.at(0.5) + stray_m,
                               garden.width.at(std::abs(street_end - from_street_m / room_m)));
    };
    const Vec2 house_m = point_at(depth_m / 2 + room_m * 0.05, 0);
    if (built && showing_.reach_m > nearest_m_) {
      Plan plan = rectangle_at(house_m, quarter_.along(), length_m, depth_m);
      if (std::ranges::all_of(plan, [&](Vec2 corner) { return depth_in(block, corner) > -0.01; }))
        put_up(std::move(plan), quarter_.along(), garden.seed);
    }

    if (nearest_m_ >= Trees::thinning.last_m || !dice.chance(style_.tree_share)) return;
    const double lawn_m = built ? room_m * 0.95 - depth_m : room_m;
    const double radius_m = std::min({lawn_m / 2, garden.length.length() / 2, dice.between(4, 7)});
    const double stray_m = dice.between(-1, 1) * (garden.length.length() / 2 - radius_m);
    const Vec2 tree_m = point_at(room_m - lawn_m / 2, stray_m);
    if (radius_m > 2 && depth_in(block, tree_m) > 0 && works_.site.terrain().use_at(tree_m) == Use::open)
      works_.trees.add_one(works_.site, works_.survey, tree_m, radius_m, dice.bits(), works_.gardens);
  }

  const Quarter& quarter_;
  const Style& style_;
  const Works& works_;
  double nearest_m_;
  Showing showing_;
  double stature_;  // What the block's buildings have in common, from 0 for low to 1 for high.
};

// Lamps along two sides of each block light every street. From afar, the few that are left stand for them
// all.
void light_street(const Quarter& quarter, const Block& block, const Works& works) {
  constexpr double spacing_m = 70;
  const Style& style = quarter.style();
  const int along = static_cast<int>(std::ceil(block.length.length() / spacing_m));
  base::Dice dice(block.seed + 1);
  for (int lamp = 0; lamp <= along; ++lamp) {
    const float reach_m = street_lamps.reach_m(dice.fraction());
    if (reach_m <= works.survey.nearest_m) continue;
    const Vec2 point_m = lamp < along
                             ? quarter.point_at(block.length.at(1.0 * lamp / along), block.width.low - 1)
                             : quarter.point_at(block.length.low - 1, block.width.at(0.5));
    if (!works.survey.area.contains(point_m) || depth_in(quarter.plan(), point_m) < 0 ||
        works.site.terrain().use_at(point_m) != Use::open)
      continue;
    // Roofs hide the street from afar, so the lamps that carry farthest stand as high as the roofs.
    const double height_m = reach_m > 2 * street_lamps.all_m ? style.high_m + 6 : 8;
    works.buildings.lamps.push_back({{point_m, works.site.terrain().height_m(point_m) + height_m},
                                     1.2F,
                                     base::rgb(quarter.seed() % 4 == 0 ? 0xF0F0E0 : 0xFFC070),
                                     {Detail::medium, reach_m}});
  }
}

}  // namespace

double reach_of(const District& district) {
  double reach_m =
      std::max(street_lamps.last_m, district.tower_share > 0 ? tower_reach_m(district.tallest_m) : 0);
  for (const auto& style : district.styles) reach_m = std::max(reach_m, thinning_of(*style).last_m);
  return reach_m;
}

void build_up(const Quarter& quarter, const Block& block, const Works& works) {
  light_street(quarter, block, works);
  BlockBuilder builder(quarter, block, works);
  const int parcels = std::max(1, static_cast<int>(std::round(block.length.length() / parcel_m)));
  const auto parcels_from = [&](int first, int end) {
    return Block{base::cell_seed(block.seed, first, end),
                 block.length.part(1.0 * first / parcels, 1.0 * end / parcels), block.width};
  };
  int first_free = 0;
  for (int index = 0; index < parcels && quarter.district().tower_share > 0; ++index) {
    const Block parcel = parcels_from(index, index + 1);
    if (!base::Dice(parcel.seed + 2).chance(quarter.district().tower_share)) continue;
    if (!raise_tower(quarter, parcel, works)) continue;
    if (first_free < index) builder.build(parcels_from(first_free, index));
    first_free = index + 1;
  }
  if (first_free < parcels) builder.build(parcels_from(first_free, parcels));
}

}  // namespace world
