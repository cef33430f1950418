// Plays the speaker through SDL2_mixer.
#pragma once

#include <atomic>
#include <optional>

#include "desktop/sdl.hpp"
#include "sound/speaker.hpp"

namespace desktop {

class Audio {
 public:
  // With no sound device it stays silent.
  Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  bool has_device() const { return speaker_.has_value(); }

  // Holds the tone until the next call. The volume is from 0 to 1.
  void play(sound::Tone tone, float volume) { wanted_.store({tone, volume}, std::memory_order_relaxed); }

 private:
  struct alignas(8) Wanted {
    sound::Tone tone;
    float volume;
  };
  static_assert(std::atomic<Wanted>::is_always_lock_free);

  static void fill(void* audio, Uint8* bytes, int size);

  Subsystem subsystem_{SDL_INIT_AUDIO};
  std::atomic<Wanted> wanted_{Wanted{}};
  std::optional<sound::Speaker> speaker_;  // Only the audio thread plays it.
};

}  // namespace desktop
