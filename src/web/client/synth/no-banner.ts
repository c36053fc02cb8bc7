// Tone logs its version as it loads, unless this is set first.
Object.assign(self, { TONE_SILENCE_LOGGING: true });
