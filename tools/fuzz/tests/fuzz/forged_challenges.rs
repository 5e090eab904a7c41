//! Codes with the right checksum and the wrong run, as someone who has read `docs/dev/formats.md` could make.

use minicbor::bytes::ByteVec;
use stairwell_catalogue::GAMES;
use stairwell_fuzz::{Target, forge_challenge};
use stairwell_storage::{Challenge, ChallengeError};

/// The game, ruleset, revision, seed, class, claim, check, distinct Actions and their order.
type Body = (u8, String, u16, String, u8, bool, u32, Vec<ByteVec>, Vec<u16>);

#[test]
fn a_forged_run_is_refused_and_a_newer_one_is_named() {
    for sample in Target::ForgedChallenge.samples() {
        let fault = |change: fn(&mut Body)| {
            let mut body: Body = minicbor::decode(&sample).unwrap();
            change(&mut body);
            Challenge::read(forge_challenge(&minicbor::to_vec(body).unwrap()).as_bytes(), GAMES).err()
        };
        assert_eq!(fault(|body| body.5 = false), None);
        let forgeries: [fn(&mut Body); 7] = [
            |body| body.3.push('1'),
            |body| body.4 += 1,
            |body| body.6 ^= 1,
            |body| body.7.truncate(1),
            |body| _ = body.8.pop(),
            |body| body.8.push(0),
            |body| body.2 = 0,
        ];
        assert_eq!(forgeries.map(fault).to_vec(), vec![Some(ChallengeError::Forged); 7]);
        assert_eq!(
            fault(|body| body.8 = vec![0; Challenge::MAX_ACTIONS + 1]),
            Some(ChallengeError::RunTooLong)
        );
        let newer: [fn(&mut Body); 3] =
            [|body| body.0 = 99, |body| body.1 = "tame".into(), |body| body.2 += 1];
        assert!(newer.map(fault).iter().all(|fault| matches!(fault, Some(ChallengeError::Newer(_)))));
    }
}
