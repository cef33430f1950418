#include "raster/pane.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "raster/bins.hpp"
#include "raster/cover.hpp"
#include "raster/crew.hpp"
#include "raster/repaint.hpp"

namespace raster {
namespace {

// Past this, filling waits on memory and not on the processor.
constexpr int most_threads = 4;

using TileRow = Tile[];  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page.

}  // namespace

// Everything that depends on the size of the area that is drawn.
class Pane::Cache {
 public:
  Cache(Rect area, int thread_count)
      : area_(area),
        memories_(static_cast<std::size_t>(tiles_for(area.width)) * bands_for(area.height)),
        hands_(crew_size_for(area.width * area.height, thread_count)),
        crew_(static_cast<int>(hands_.size())) {
    for (Hand& hand : hands_) hand.tiles = std::make_unique_for_overwrite<TileRow>(tiles_for(area.width));
  }

  Rect area() const { return area_; }

  Counters draw(const PolygonList& list, Picture& picture) {
    Counters counters{.polygons = static_cast<int>(list.polygons.size())};
    if (settled_list_ == list) return counters;

    bins_.sort(list, area_.width, area_.height);
    crew_.run(bands_for(area_.height),
              [&](int band, int hand) { draw_band(list, band, hands_[hand], picture); });
    for (Hand& hand : hands_) counters += std::exchange(hand.counters, {});

    // Copying the list pays only once the picture has come to rest.
    settled_list_.reset();
    if (counters.rows_rewritten == 0) settled_list_ = list;
    return counters;
  }

  void forget() {
    for (TileMemory& memory : memories_) memory.count = 0;
    settled_list_.reset();
  }

 private:
  // What one thread works with.
  struct Hand {
    std::unique_ptr<TileRow> tiles;
    Counters counters;
  };

  void draw_band(const PolygonList& list, int number, Hand& hand, Picture& picture) {
    const int top = number * band_rows;
    const Band band{top, std::min(band_rows, area_.height - top), area_.width};
    hand.counters.spans += cover_band(list, bins_.in_band(number), band, hand.tiles.get());

    const std::size_t tile_count = tiles_for(area_.width);
    hand.counters.rows_rewritten +=
        repaint_band(hand.tiles.get(), std::span(memories_).subspan(number * tile_count, tile_count),
                     {area_.left, area_.top + top, band.width, band.rows}, picture);
  }

  Rect area_;
  Bins bins_;
  std::vector<TileMemory> memories_;
  std::optional<PolygonList> settled_list_;
  std::vector<Hand> hands_;
  Crew crew_;
};

int default_thread_count() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
}

Pane::Pane(Rect area, int thread_count) : area_(area), thread_count_(thread_count) {
  if (area.left < 0 || area.top < 0) throw std::out_of_range("A pane cannot start outside its picture");
}

Pane::Pane(Pane&& other) noexcept = default;
Pane& Pane::operator=(Pane&& other) noexcept = default;
Pane::~Pane() = default;

Counters Pane::draw(const PolygonList& list, Picture& picture) {
  const Rect inside{area_.left, area_.top, std::min(area_.width, picture.width() - area_.left),
                    std::min(area_.height, picture.height() - area_.top)};
  if (inside.width <= 0 || inside.height <= 0) return {};
  if (!cache_ || cache_->area() != inside) cache_ = std::make_unique<Cache>(inside, thread_count_);
  return cache_->draw(list, picture);
}

void Pane::forget() {
  if (cache_) cache_->forget();
}

}  // namespace raster
