#include "view/scene/tile_choice.hpp"

#include <algorithm>
#include <cmath>

namespace view {

using base::Vec2;
using base::Vec3;

namespace {

// A tile this near, in its own sides, is too coarse to show even for a moment.
constexpr double essential_sides = 0.15;
// Out of view, tiles are kept at a lesser fineness, so that turning round never finds nothing.
constexpr double unseen_share = 0.45;
// Quarters are asked for a little before they are needed.
constexpr double lead = 1.15;
// No ground on Earth is outside these heights.
constexpr double lowest_ground_m = -500;
constexpr double highest_cloud_m = 12'000;

// A tile and its quarters differ too much in a town to be swapped unseen, so for this many frames they share
// the pixels, in the order of a Bayer dither. Each pixel sees one whole world or the other.
constexpr int dissolve_frames = 16;
constexpr std::array<int, dissolve_frames> dither_order{0, 10, 2, 8, 5, 15, 7, 13, 1, 11, 3, 9, 4, 14, 6, 12};

// A run of places in that order.
struct Share {
  int first = 0;
  int end = dissolve_frames;

  raster::Stipple stipple() const {
    raster::Stipple bits = 0;
    for (int place = first; place < end; ++place) bits |= 1U << dither_order[place];
    return bits;
  }
};

class Chooser {
 public:
  Chooser(TileStore& store, const Projector& projector, double reach_scale, Streaming streaming)
      : store_(store),
        projector_(projector),
        eye_m_(projector.camera().pose.position_m),
        sides_away_(TileKey::sides_away * reach_scale),
        sees_only_afar_(projector.camera().lens.focal_px.x > 5 * projector.camera().lens.width_px),
        streaming_(streaming) {}

  TileChoice choose() {
    while (true) {
      choice_ = {};
      essential_.clear();
      wishes_.clear();
      for (const TileKey& root : roots()) visit_root(root);
      if (essential_.empty()) break;
      store_.build_now(essential_);
    }
    std::ranges::sort(wishes_);
    std::vector<TileKey> keys(wishes_.size());
    std::ranges::transform(wishes_, keys.begin(), &Wish::second);
    store_.request(keys);
    return std::move(choice_);
  }

 private:
  using Wish = std::pair<double, TileKey>;  // The lower the number, the more urgent.

  // A cell can only hide those that are at least as many columns and rows from the eye's.
  std::vector<TileKey> roots() const {
    const double side_m = TileKey{TileKey::coarsest_level}.side_m();
    const glm::ivec2 home(glm::floor(Vec2(eye_m_) / side_m));
    const Lens& lens = projector_.camera().lens;
    const double corner_over_depth = std::min(std::hypot(1.0, lens.width_px / lens.focal_px.x / 2), 2.0);
    const auto cells = static_cast<int>(std::ceil(projector_.range_m() * corner_over_depth / side_m));
    std::vector<TileKey> keys;
    for (int row = -cells; row <= cells; ++row) {
      for (int column = -cells; column <= cells; ++column) {
        keys.push_back({TileKey::coarsest_level, home.x + column, home.y + row});
      }
    }
    std::ranges::sort(keys, {}, [&](TileKey key) {
      return std::pair(std::abs(key.column - home.x) + std::abs(key.row - home.y), key);
    });
    return keys;
  }

  void visit_root(TileKey key) {
    if (const Tile* tile = store_.find(key)) return visit(key, *tile, {});
    const base::Box area = key.area();
    const bool in_view =
        projector_.sees_box(Vec3(area.low, lowest_ground_m), Vec3(area.high, highest_cloud_m));
    const double away_m = glm::distance(Vec2(eye_m_), glm::clamp(Vec2(eye_m_), area.low, area.high));
    if (in_view || (streaming_ != Streaming::wait && away_m < projector_.range_m()))
      ask_for(key, away_m / key.side_m(), in_view);
    if (in_view) choice_.is_final = false;
  }

  void ask_for(TileKey key, double sides_off, bool in_view) {
    const bool underfoot = in_view && sides_off < essential_sides && !(sees_only_afar_ && key.level < 3);
    if (streaming_ == Streaming::wait || (streaming_ == Streaming::background && underfoot)) {
      essential_.push_back(key);
    } else {
      wishes_.emplace_back(in_view ? sides_off : sides_off + sides_away_, key);
    }
  }

  void visit(TileKey key, const Tile& tile, Share share) {
    const base::Box area = key.area();
    const Vec3 low_m(area.low, tile.lowest_m);
    const double sides_off =
        glm::distance(eye_m_, glm::clamp(eye_m_, low_m, Vec3(area.high, tile.highest_m))) / key.side_m();
    // Its quarters may hold peaks and valleys that it has missed, and buildings that it has left out.
    const Vec3 margin_m(0, 0, key.side_m() / 8);
    const bool in_view = projector_.sees_box(low_m - margin_m, Vec3(area.high, tile.top_m) + margin_m);
    const int dissolved = key.level == 0 ? 0 : dissolve(key, sides_off, in_view);
    const int middle = share.first + (share.end - share.first) * dissolved / dissolve_frames;
    if (middle < share.end)
      choice_.tiles.push_back({key, &tile, in_view, Share{middle, share.end}.stipple()});
    if (middle == share.first) return;
    const int east = eye_m_.x > area.centre().x ? 1 : 0;
    const int north = eye_m_.y > area.centre().y ? 1 : 0;
    for (int turn = 0; turn < 4; ++turn) {
      const TileKey quarter = key.quarter(east ^ (turn & 1), north ^ (turn >> 1));
      visit(quarter, *store_.find(quarter), {share.first, middle});
    }
  }

  // Moves a tile one frame toward its quarters or back, and asks for those that it will need.
  int dissolve(TileKey key, double sides_off, bool in_view) {
    const bool waits = streaming_ == Streaming::wait;
    const double limit = in_view ? sides_away_ : (waits ? 0 : sides_away_ * unseen_share);
    const bool is_wanted = sides_off < limit * (waits ? 1 : lead);
    int& dissolved = store_.dissolved(key);
    if (!is_wanted && dissolved == 0) return 0;

    bool has_all = true;
    for (int turn = 0; turn < 4; ++turn) {
      const TileKey quarter = key.quarter(turn & 1, turn >> 1);
      if (store_.find(quarter) != nullptr) continue;
      has_all = false;
      if (is_wanted) ask_for(quarter, sides_off, in_view);
    }
    const int goal = sides_off < limit ? dissolve_frames : 0;
    const bool at_once = waits || !in_view || sides_off < essential_sides;
    dissolved = !has_all ? 0 : at_once ? goal : std::clamp(goal, dissolved - 1, dissolved + 1);
    if (in_view && dissolved != goal) choice_.is_final = false;
    return dissolved;
  }

  TileStore& store_;
  const Projector& projector_;
  Vec3 eye_m_;
  double sides_away_;
  bool sees_only_afar_;  // A long lens looks over the ground at its feet, and need not wait for the finest.
  Streaming streaming_;
  TileChoice choice_;
  std::vector<TileKey> essential_;
  std::vector<Wish> wishes_;
};

}  // namespace

TileChoice choose_tiles(TileStore& store, const Projector& projector, double reach_scale,
                        Streaming streaming) {
  store.begin_frame();
  return Chooser(store, projector, reach_scale, streaming).choose();
}

}  // namespace view
