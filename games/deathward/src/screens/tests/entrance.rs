use super::*;
use crate::kodex::{Entry, Rung};
use stairwell_scene::{Surface, Viewport};

#[test]
fn the_warden_makes_one_entrance_and_only_for_those_who_know_its_tell() {
    for rungs in [&[][..], &[Rung::Rule], &[Rung::Rule, Rung::Tell]] {
        let kodex = Kodex::knowing(rungs.iter().map(|&rung| Entry::Monster(MonsterKind::Warden, rung)));
        let world = facing_the_warden()
            .with_monsters(|warden| warden.timers[crate::content::Affliction::Stunned as usize] = 9);
        let (mut screens, knows_tell) = (playing(world, kodex), rungs.contains(&Rung::Tell));
        screens.keys("Space");
        assert_eq!(screens.scene().banner.is_some_and(|it| it.heading == "The Warden"), knows_tell);
        let mut surface = Surface::default();
        let places = [0, 500].map(|now| {
            screens.paint(&mut surface, Viewport::new(640, 480, 1.0), now);
            surface.tiling
        });
        assert_eq!(places[0] != places[1], knows_tell, "the view shakes");
        let mut resumed = screens.reopened();
        resumed.skip_title();
        resumed.keys("Space");
        assert_eq!(resumed.boss_banner(), None);
        for _ in 0..2 {
            screens.keys("Space");
            assert_eq!(screens.boss_banner(), None);
        }
    }
}
