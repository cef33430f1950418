#include "world/land/land_use.hpp"

#include <algorithm>
#include <ranges>

namespace world {

LandUse::LandUse(const std::vector<Feature>& features, const Area& sea) {
  for (const Kind kind :
       {Kind::shallows, Kind::farmland, Kind::suburb, Kind::park, Kind::wood, Kind::glacier, Kind::beach}) {
    for (const Feature& feature : features) {
      if (feature.kind != kind) continue;
      Tract& tract = tracts_.emplace_back(Tract{feature, bounds_of(feature.area)});
      if (kind == Kind::shallows)
        tract.feature.area = intersection(feature.area, excerpt(sea, tract.bounds, 0));
    }
  }

  std::vector<Segment> segments;
  for (const Feature& feature : features) {
    if (feature.kind != Kind::road && feature.kind != Kind::stream) continue;
    for (const Profile& line : feature.lines) {
      for (std::size_t index = 1; index < line.size(); ++index)
        segments.push_back({line[index - 1], line[index]});
    }
    way_of_segment_.resize(segments.size(), ways_.size());
    widest_way_m_ = std::max(widest_way_m_, feature.width_m);
    ways_.push_back(feature);
  }
  tree_ = SegmentTree(segments);
}

const Feature* LandUse::tract_at(base::Vec2 point_m) const {
  for (const auto& [feature, bounds] : std::views::reverse(tracts_)) {
    if (bounds.contains(point_m) && feature.kind != Kind::shallows && encloses(feature.area, point_m))
      return &feature;
  }
  return nullptr;
}

const Feature* LandUse::way_at(base::Vec2 point_m) const {
  const std::optional<SegmentTree::Nearest> nearest = tree_.nearest(point_m, widest_way_m_ / 2);
  if (!nearest) return nullptr;
  const Feature& way = ways_[way_of_segment_[nearest->index]];
  return nearest->distance_m <= way.width_m / 2 ? &way : nullptr;
}

}  // namespace world
