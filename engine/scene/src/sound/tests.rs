use super::Sound::*;
use super::samples::{PEAK, count, peak};
use super::synthesiser::BEEP_LEVEL;
use super::*;

const NOTE: Beat = Beat::beep(500, 100, 50);
const TONE: Layer = Layer { wave: Wave::Sine, hertz: (500, 500), start: 0, attack: 2, decay: 400, level: 80 };

fn samples(sound: &[Beat], volume: u8) -> Vec<f32> {
    Synthesiser::default().samples(sound, volume)
}

fn effect(layers: &'static [Layer]) -> Beat {
    Beat { voice: Voice::Effect(layers), vibrates: false, length: 100, pause: 0 }
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
}

fn largest_step(samples: &[f32]) -> f32 {
    peak(&Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0])))
}

#[test]
fn a_turn_sounds_its_two_most_pressing_cues_once_each_and_in_order() {
    let tune = Sound::tune([Blow, Kill, Pickup, Hurt, Hurt]);
    assert_eq!(tune, Vec::from_iter(Kill.beats().chain(Hurt.beats())));
    assert_eq!(Sound::tune([]), []);
}

#[test]
fn each_note_sounds_at_its_pitch_for_its_length_and_then_pauses() {
    let wave = samples(&[NOTE, Beat::beep(800, 100, 50)], 100);
    assert_eq!(wave.len(), count(300));
    for (beat, expected) in wave.chunks(count(150)).zip([50, 80]) {
        let (note, pause) = beat.split_at(count(100));
        assert_eq!((cycles(note), peak(pause)), (expected, 0.0));
    }
}

#[test]
fn a_note_is_quiet_and_neither_starts_nor_ends_with_a_click() {
    let wave = samples(&[Beat { pause: 0, ..NOTE }], 100);
    assert!((BEEP_LEVEL / 2.0..=BEEP_LEVEL).contains(&peak(&wave)));
    assert!(peak(&wave[..12]).max(peak(&wave[wave.len() - 12..])) < peak(&wave) / 10.0);
}

#[test]
fn half_the_volume_is_a_quarter_of_the_height_and_none_is_silence() {
    let mut synthesiser = Synthesiser::default();
    let [none, half, full] = [0, 50, 100].map(|volume| peak(&synthesiser.samples(&[NOTE], volume)));
    assert_eq!((none, half, full), (0.0, full / 4.0, peak(&samples(&[NOTE], 100))));
}

#[test]
fn a_buzz_alone_keeps_its_time_in_silence() {
    let wave = samples(&[Beat { voice: Voice::Silent, vibrates: true, ..NOTE }], 100);
    assert_eq!((wave.len(), peak(&wave)), (count(150), 0.0));
}

#[test]
fn a_layer_waits_for_its_start_and_glides_from_pitch_to_pitch() {
    let wave = samples(&[effect(&[Layer { start: 30, hertz: (2000, 1000), ..TONE }])], 100);
    assert_eq!(peak(&wave[..count(30)]), 0.0);
    let hertz = [30, 220].map(|start| 50 * cycles(&wave[count(start)..][..count(20)]));
    assert!(hertz[0].abs_diff(2000) <= 100 && hertz[1].abs_diff(1414) <= 100, "{hertz:?}");
}

#[test]
fn an_effect_rings_on_under_the_next_beat_and_the_sum_is_held_to_the_peak() {
    let bell = effect(&[TONE, TONE]);
    let (one, two) = (samples(&[bell], 100), samples(&[bell, bell], 100));
    assert_eq!(two.len(), one.len() + count(bell.length));
    assert!((peak(&two) - PEAK).abs() < 1e-6);
}

#[test]
fn a_new_sound_lowers_the_last_with_no_jump_and_lets_it_finish() {
    let old = samples(&[effect(&[TONE])], 100);
    let crest = old.iter().position(|sample| sample.abs() == peak(&old)).unwrap();
    let mut rest = old[crest..].to_vec();
    overlay(&mut rest, &[0.0; 100]);
    assert_eq!((rest[0], rest.len()), (old[crest], old.len() - crest));
    assert!(largest_step(&rest) <= largest_step(&old));
    assert_eq!(rest[count(100)], DUCKED * old[crest + count(100)]);
}

#[test]
fn no_number_of_overlapping_sounds_clips() {
    let (loudest, mut rest) = (vec![PEAK; count(1000)], Vec::new());
    for _ in 0..100 {
        overlay(&mut rest, &loudest);
        assert!(peak(&rest) < 1.0);
        rest.drain(..count(5));
    }
}
