// The names of what can be heard and seen to move. The browser shares them, so this file imports nothing.

/** Loops, which an adventure mixes for each scene. */
export const AMBIENCES = ["wind", "rain", "water", "fire", "leaves", "cave", "birds", "bell", "drone"] as const;
export type Ambience = (typeof AMBIENCES)[number];

/** What a move may set off. */
export const EVENTS = ["card", "trump", "dice", "blow", "wound", "heal", "ending"] as const;
export type GameEvent = (typeof EVENTS)[number];

/** What the Narrator may play at any time. */
export const EFFECTS = ["thunder", "knock", "chime", "heartbeat"] as const;
export type Effect = (typeof EFFECTS)[number];

export type SoundName = Ambience | GameEvent | Effect;

export const MOTIONS = ["mist", "flame", "water", "rain", "snow", "motes", "leaves", "stars", "glow"] as const;
export type Motion = (typeof MOTIONS)[number];

/** What a word before a sound does to its loudness. */
export const LEVELS = { faint: 0.45, loud: 1.6 } as const;

/** The seconds between the cues of one move, for ear and eye alike. */
export const CUE_GAP = 0.28;
