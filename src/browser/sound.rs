//! Quiet synthesized sounds, and vibration.

use std::cell::OnceCell;

use web_sys::{AudioContext, OscillatorType};

use super::dom::{self, call, get, navigator, settle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Lift,
    Place,
    Refuse,
    Draw,
    Qwirkle,
    Win,
}

impl Cue {
    /// Pitches in hertz, the seconds between them, and the milliseconds of vibration.
    fn score(self) -> (&'static [u16], f64, u32) {
        match self {
            Cue::Lift => (&[587], 0.02, 0),
            Cue::Place => (&[294], 0.03, 8),
            Cue::Refuse => (&[220, 185], 0.09, 40),
            Cue::Draw => (&[392, 440, 494], 0.04, 0),
            Cue::Qwirkle => (&[523, 587, 659, 784, 880, 1047], 0.06, 60),
            Cue::Win => (&[392, 523, 659, 784, 659, 784, 1047], 0.13, 150),
        }
    }
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Browsers complain about sound and vibration before the first tap.
fn is_allowed() -> bool {
    get(&get(&navigator(), "userActivation"), "hasBeenActive") != false
}

pub(crate) fn vibrate(cue: Cue) {
    if cue.score().2 > 0 && is_allowed() {
        call(&navigator(), "vibrate", &[cue.score().2.into()]);
    }
}

pub(crate) fn play(cue: Cue) {
    if !is_allowed() {
        return;
    }
    // Safari starts sound only within the tap itself. Making the notes can wait for the picture.
    let Some(audio) = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone()) else { return };
    if get(&audio, "state") != "running" {
        settle(call(&audio, "resume", &[]), drop);
    }
    let (pitches, gap, _) = cue.score();
    dom::after_paint(move || {
        for (index, &pitch) in pitches.iter().enumerate() {
            let _ = note(&audio, pitch.into(), audio.current_time() + index as f64 * gap, 3.5 * gap);
        }
    });
}

fn note(audio: &AudioContext, pitch: f32, start: f64, length: f64) -> Result<(), wasm_bindgen::JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.0, start)?.linear_ramp_to_value_at_time(0.07, start + 0.005)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
