// Plays a game's sounds. A browser that has no audio, or does not allow it yet, is silent.

/** That of the built-in sounds, in `session/src/effects.rs`. */
const RATE = 44100;

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, AudioBuffer | undefined>} */
const clips = new Map();
/** @type {Map<string, AudioBufferSourceNode>} */
const playing = new Map();
let music = "";

// A browser allows sound only after the player has done something.
for (const type of ["keydown", "pointerdown", "pointerup"]) {
  addEventListener(type, wakeSpeaker, { capture: true });
}

function wakeSpeaker() {
  if (!globalThis.AudioContext) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

/**
 * Decodes each sound among these files. One that this browser cannot decode stays silent.
 * @param {Map<string, Uint8Array>} assets
 */
export function loadSounds(assets) {
  for (const [name, bytes] of assets) {
    if (/\.png$/i.test(name)) continue;
    clips.set(name, undefined);
    if (!globalThis.OfflineAudioContext) continue;
    const decoded = new OfflineAudioContext(2, 1, RATE).decodeAudioData(bytes.slice().buffer);
    decoded.then((clip) => clips.set(name, clip)).catch((error) => console.warn(`assets/${name}: ${error}`));
  }
}

/**
 * Says whether there is such a file. A sound that is playing already starts again.
 * @param {string} name
 */
export function playFile(name) {
  const buffer = clips.get(name);
  if (speaker && buffer) {
    playing.get(name)?.stop();
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start();
    playing.set(name, source);
  }
  return clips.has(name);
}

/**
 * The same for a loop, which goes on if it is playing already. An empty name ends it.
 * @param {string} name
 */
export function playMusic(name) {
  if (name === music && playing.has(name)) return true;
  playing.get(music)?.stop();
  playing.delete(music);
  music = name;
  const exists = name === "" || playFile(name);
  Object.assign(playing.get(name) ?? {}, { loop: true });
  return exists;
}

/**
 * @param {string} name
 * @param {Float32Array} samples
 */
export function playEffect(name, samples) {
  if (speaker && !clips.has(name)) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.getChannelData(0).set(samples);
    clips.set(name, buffer);
  }
  playFile(name);
}

export function silence() {
  playing.forEach((source) => source.stop());
  playing.clear();
}
