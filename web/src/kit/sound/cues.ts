import { melody, type Sound } from "./synth";

/** The sounds that every table makes. A game may bring its own. */
export interface Cues {
  win: Sound;
  loss: Sound;
  draw: Sound;
  lowTime: Sound;
}

export const CUES: Cues = {
  win: [
    ...melody({ pitch: 392, duration: 0.3, wave: "triangle", gain: 0.2 }, [0, 5, 9, 12], 0.11),
    ...melody({ at: 0.5, pitch: 523, duration: 1.1, wave: "triangle", gain: 0.12 }, [0, 4, 7, 12], 0.02),
  ],
  loss: melody({ pitch: 262, duration: 0.6, wave: "triangle", gain: 0.22, hold: 0.2 }, [0, -2, -5, -9], 0.26),
  draw: melody({ pitch: 440, duration: 0.5, gain: 0.22 }, [0, -5, 0], 0.2),
  lowTime: melody({ pitch: 1320, duration: 0.06, wave: "square", gain: 0.06, hold: 0.4 }, [0, 0], 0.1),
};

/** A soft "no", for an illegal click. */
export const REFUSAL: Sound = [{ pitch: [190, 130], duration: 0.14, wave: "triangle", gain: 0.22 }];

/** Someone has arrived or made an offer. */
export const CHIME: Sound = melody({ pitch: 784, duration: 0.45, gain: 0.14 }, [0, 5], 0.12);
