// The parts of Tone that we use. Importing "tone" itself would start a real-time context, and a worker for its clock.
import "./no-banner.js";

export { Panner } from "tone/build/esm/component/channel/Panner.js";
export { BiquadFilter } from "tone/build/esm/component/filter/BiquadFilter.js";
export { Convolver } from "tone/build/esm/component/filter/Convolver.js";
export { Gain } from "tone/build/esm/core/context/Gain.js";
export { OfflineContext } from "tone/build/esm/core/context/OfflineContext.js";
export { ToneAudioBuffer } from "tone/build/esm/core/context/ToneAudioBuffer.js";
export type { ToneAudioNode } from "tone/build/esm/core/context/ToneAudioNode.js";
export { getContext, setContext } from "tone/build/esm/core/Global.js";
export { ToneBufferSource } from "tone/build/esm/source/buffer/ToneBufferSource.js";
export { ToneOscillatorNode } from "tone/build/esm/source/oscillator/ToneOscillatorNode.js";
