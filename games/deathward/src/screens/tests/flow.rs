use super::*;
use crate::content::Ruleset;
use crate::content::{Consumable, Gear, Potion, Slot};
use crate::screens::Verb;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Corpse, Holder, Item};
use stairwell_scene::{Phase, Point};

fn killed_by_a_kobold(kodex: Kodex) -> Screens {
    let doomed = situation(&["", "#@k#"])
        .carrying(&[Consumable::Potion(Potion::Might)])
        .with_hero(|hero| (hero.hp, hero.gold) = (1, 200));
    let mut screens = playing(doomed, kodex);
    assert!(screens.keys("Space").surprise);
    screens
}

fn victorious() -> Screens {
    let mut screens = blind(
        facing_the_warden().carrying(&[Consumable::Potion(Potion::Venom)]).with_hero(|hero| hero.hp = 1),
    );
    screens.keys("d");
    screens
}

#[test]
fn enter_on_the_title_begins_and_later_continues() {
    let mut screens = Screens::new_game(5.into(), Ruleset::Classic, Kodex::new(5));
    assert_eq!((screens.status().phase, screens.offers("Begin")), (Phase::Before, true));
    assert!(screens.keys("Enter").began);
    screens.keys("Space Escape");
    assert!(screens.offers("Continue") && !screens.keys("Enter").began);
    assert_eq!((screens.screen, screens.senses().turn()), (Screen::Play, 1));
}

#[test]
fn the_first_autopsy_teaches_death_and_does_not_name_the_killer() {
    let text = killed_by_a_kobold(Kodex::new(0)).card_text();
    assert!(text.contains("Death 1") && text.contains("200 gold") && text.contains("Might"), "{text}");
    assert!(!text.to_lowercase().contains("kobold"), "{text}");
}

#[test]
fn a_later_autopsy_gives_the_lesson_or_recalls_one() {
    let first = killed_by_a_kobold(Kodex::new(0));
    assert!(killed_by_a_kobold(first.senses().kodex().clone()).card_text().contains("Killed by a kobold"));
    assert!(
        killed_by_a_kobold(Kodex::complete())
            .card_text()
            .contains("You knew what hurt you most. Kobold: the counter")
    );
}

#[test]
fn enter_on_the_autopsy_starts_the_next_run_beside_a_corpse() {
    let mut screens = killed_by_a_kobold(Kodex::new(0));
    assert_eq!(screens.status().phase, Phase::Over);
    assert!(screens.keys("Enter").began);
    assert_eq!((screens.senses().run_number(), screens.senses().corpses().collect()), (2, vec![(1, 200)]));
}

#[test]
fn a_new_game_asks_first_and_then_erases_everything() {
    let mut screens = killed_by_a_kobold(Kodex::complete());
    screens.keys("Escape n");
    assert!(screens.card_text().contains("1 corpse holding 200 gold"));
    screens.keys("Enter n n n Escape");
    assert_eq!((screens.screen, screens.totals.deaths), (Screen::Title, 1));
    screens.keys("n y");
    let senses = screens.senses();
    assert_eq!(
        (senses.progress(None), senses.corpses().count(), screens.log.lines().count()),
        ((3, 144), 0, 1)
    );
    assert_ne!(screens.seed, 0.into());
}

#[test]
fn a_victor_may_walk_on() {
    let mut screens = victorious();
    assert_eq!(screens.reopened().status().phase, Phase::Won);
    screens.choose("Walk on");
    assert_eq!(
        (screens.status().phase, screens.senses().turn(), screens.totals.wins),
        (Phase::Running, 1, 1)
    );
}

#[test]
fn a_victor_may_start_over_with_one_piece() {
    let mut screens = victorious();
    screens.choose("Start over");
    assert!(screens.choose("Razor Sharp Rapier").began);
    assert_eq!(
        (screens.senses().turn(), screens.senses().hero().piece(Slot::Weapon).gear),
        (0, Gear::Rapier)
    );
}

fn offers_to_start_over(screens: &Screens) -> bool {
    screens.offers("Start over") || screens.extras().iter().any(|button| button.label == "Start over")
}

#[test]
fn a_victor_who_walks_on_may_still_start_over_from_the_menu_the_title_or_the_autopsy() {
    for keys in ["Space", "Escape", "1"] {
        let mut screens = victorious();
        screens.choose("Walk on");
        let mut screens = screens.reopened();
        screens.keys(&format!("Enter {keys}"));
        let start_over =
            |screens: &mut Screens| match screens.extras().iter().find(|it| it.label == "Start over") {
                Some(button) => screens.input(button.input, false),
                None => screens.choose("Start over"),
            };
        start_over(&mut screens);
        screens.keys("Escape");
        assert_eq!(screens.screen, if keys == "1" { Screen::Autopsy } else { Screen::Play });
        start_over(&mut screens);
        assert!(screens.choose("Razor Sharp Rapier").began && screens.senses().hero().wears(Gear::Rapier));
        assert!(!offers_to_start_over(&screens), "{keys}");
    }
}

#[test]
fn nobody_starts_over_while_the_warden_lives() {
    let mut screens = blind(facing_the_warden());
    screens.input(Verb::StartOver.input(), false);
    assert!(screens.screen == Screen::Play && !offers_to_start_over(&screens));
    screens.keys("Escape");
    assert!(!offers_to_start_over(&screens) && !offers_to_start_over(&killed_by_a_kobold(Kodex::new(0))));
}

#[test]
fn after_starting_over_the_log_says_that_the_stone_is_new() {
    let mut screens = victorious();
    screens.keys("Enter Enter");
    assert_eq!(screens.messages()[0], "Run 2. The stone is cut anew, and your map is blank.");
}

#[test]
fn an_empty_handed_corpse_is_on_the_title_and_the_map_and_hides_no_loot() {
    let doomed = situation(&["", "#<@#"]).carrying(&[Consumable::Potion(Potion::Venom)]);
    let mut screens = blind(doomed.with_hero(|hero| hero.hp = 1));
    screens.keys("1 Escape");
    assert!(screens.card_text().contains("Your dead lie on floor 1."));
    screens.keys("Enter");
    let grave = Point::new(2, 1);
    let glyph = |screens: &Screens| screens.scene().board.unwrap().get(grave).unwrap().glyph;
    assert_eq!((glyph(&screens), screens.look(grave).as_str()), ('+', "Your empty-handed corpse"));
    screens.keys("d");
    assert_eq!(text_of(&screens.scene().panels[0]), "Your corpse\nIt holds nothing.");

    let corpse = Corpse { at: grave, items: Vec::new() };
    let world = situation(&["", "#@.#"]).with_place(|place| place.corpse = Some(corpse));
    assert_eq!(glyph(&blind(world.with_pile(2, 1, Holder::Ground, &[Item::Gold(1)]).with_hero(|_| ()))), '$');
}

#[test]
fn the_kodex_turns_by_number_and_by_arrow_and_scrolls_within_its_page() {
    let mut screens = playing(situation(&["", "#@#"]), Kodex::complete());
    let open = |screens: &Screens| {
        screens.scene().card.unwrap().tabs().find(|tab| tab.selected).unwrap().label.to_string()
    };
    let tabs = ["k", "ArrowLeft", "5", "ArrowRight ArrowRight ArrowRight"]
        .map(|keys| (screens.keys(keys), open(&screens)).1);
    assert_eq!(tabs, ["Monsters", "Lore", "Gear", "Traps"]);
    screens.keys("PageDown PageDown ArrowDown ArrowUp");
    assert_eq!(screens.scroll, 3);
    screens.keys("1 PageDown ArrowDown ArrowDown");
    assert_eq!(screens.scroll, 8);
}

#[test]
fn only_a_wizard_has_the_wizards_commands() {
    use stairwell_deathward_rules::{Action, Cheat};

    let mut screens = blind(situation(&["", "#@#"]));
    screens.input(wizard_command("go down"), false);
    assert!(screens.apply(&minicbor::to_vec(Action::Cheat(Cheat::Descend)).unwrap()).is_err());
    assert_eq!((screens.senses().floor(), screens.extras().len()), (1, 1));
}

#[test]
fn the_autopsy_tells_what_the_corpse_now_holds() {
    let venom = [Consumable::Potion(Potion::Venom)];
    let doomed = |gold| situation(&["", "#@#"]).carrying(&venom).with_hero(|it| (it.hp, it.gold) = (1, gold));
    let earlier = Corpse { at: doomed(0).hero().at, items: vec![Item::Gold(30)] };
    for (world, words) in [
        (doomed(0), "Your corpse lies empty-handed"),
        (doomed(0).wearing(Gear::BoneAxe), "Your corpse holds Bone Axe."),
        (doomed(5).with_place(|place| place.corpse = Some(earlier)), "Your corpse holds 35 gold."),
    ] {
        let mut screens = blind(world);
        screens.input(Verb::Slot.with(0), false);
        assert!(screens.card_text().contains(words), "{words}");
    }
}
