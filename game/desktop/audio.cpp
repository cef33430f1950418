#include "desktop/audio.hpp"

#include <SDL_mixer.h>

namespace desktop {

Audio::Audio() {
  int rate_hz = 48'000;
  constexpr int buffer_samples = 512;  // Two of these are 21 ms.
  // Only the rate may differ from what is asked: SDL spreads our one channel over however many there are.
  if (!subsystem_.running() || Mix_OpenAudioDevice(rate_hz, AUDIO_F32SYS, 1, buffer_samples, nullptr,
                                                   SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0) {
    return;
  }
  Mix_QuerySpec(&rate_hz, nullptr, nullptr);
  speaker_.emplace(rate_hz);
  Mix_HookMusic(fill, this);
}

Audio::~Audio() {
  if (!has_device()) return;
  Mix_HookMusic(nullptr, nullptr);
  Mix_CloseAudio();
}

void Audio::fill(void* audio, Uint8* bytes, int size) {
  Audio& self = *static_cast<Audio*>(audio);
  const Wanted wanted = self.wanted_.load(std::memory_order_relaxed);
  self.speaker_->play(wanted.tone, wanted.volume, {reinterpret_cast<float*>(bytes), size / sizeof(float)});
}

}  // namespace desktop
