//! The screens for challenges: taking one up, comparing the two runs, and sending one.

use super::dialog::MenuAction;
use super::replay::{Exit, Viewer};
use super::{Destination, Dialog, files, history, seeds};
use crate::ghost;
use crate::invitation;
use crate::launch::Address;
use crate::stack::{Context, Transition};
use stairwell_scene::{
    Bar, Block, Card, Entry, GameFactory, Phase, SeedKind, Status, Tone, capitalised, counted,
};
use stairwell_storage::{Challenge, ChallengeError, History, Replay, Run, SaveList, Score, Wanted};
use std::cmp::Ordering;
use std::rc::Rc;

pub(super) const SEND: &str = "Challenge a friend";
const RULE: &str = "The deeper run wins. Of two as deep, the one that got there sooner does.";

/// Shows what there is to beat, or why the challenge cannot be played.
pub(crate) fn open(read: Result<Challenge, ChallengeError>) -> Transition {
    Transition::push(match read.map(Rc::new) {
        Ok(challenge) => Dialog::live(move |cx| offer(cx, &challenge)),
        Err(cause) => Dialog::warning("That challenge cannot be opened", format!("The challenge {cause}."))
            .close_with("Continue"),
    })
}

fn offer(cx: &mut Context, challenge: &Rc<Challenge>) -> Dialog {
    let (game, end) = (challenge.factory, &challenge.end);
    let dungeon = format!("{} ({}), seed {}", game.info().name, end.ruleset.name, end.seed);

    let claim = if challenge.claims_first_try() { "was their first try" } else { "was not their first try" };
    let mut card = Card::new("A challenge")
        .text(dungeon)
        .with(to_beat(challenge))
        .note(format!("{} Its replay has been checked. The sender says that it {claim}.", ending(end)));
    cx.save();
    let list = SaveList::read(cx.store, game);
    let history = History::beside(cx.store, &list);
    let is_here = |run: &&Run| run.seed.value() == end.seed.value() && run.ruleset == end.ruleset.id;
    if let Some(own) =
        history.runs().filter(is_here).filter(|run| run.can_be_challenged()).max_by_key(|run| run.depth)
    {
        card = card.text(format!("Your own best here: {} ({})", own.fate, own.figures()));
    }
    let (label, detail) = match list.of_challenge(challenge).and_then(|save| save.waiting()) {
        Some(waiting) => ("Resume the challenge", waiting.to_owned()),
        None => ("Accept the challenge", "Race their ghost. Your own saves are kept".into()),
    };
    Dialog::new(card)
        .option_with(label, |row| row.detail(detail), play(challenge))
        .close_with("Not now")
        .at_address(Address { challenge: Some(challenge.code().into()), ..Address::default() })
}

/// The open game's run beside the challenger's.
pub(super) fn comparison(cx: &mut Context) -> Dialog {
    let Some((session, race)) = cx.session.as_ref().and_then(|session| Some((session, session.race()?)))
    else {
        return Dialog::new(Card::new("The challenge is over")).back();
    };
    let (challenge, own) = (race.challenge.clone(), session.game().status());
    let ghost = challenge.last_step().score;
    let furthest = race.score.progress.max(ghost.progress).into();
    let row = |who: &'static str, score: Score, end: &Status, leads: bool| {
        let tone = if leads { Tone::Good } else { Tone::Muted };
        Entry {
            badge: capitalised(&score.in_words()).into(),
            bar: Some(Bar { filled: score.progress.into(), of: furthest, tone }),
            ..Entry::new(who, ending(end))
        }
    };
    let rows = vec![
        row("You", race.score, &own, race.verdict().is_ge()),
        row("Ghost", ghost, &challenge.end, race.verdict().is_le()),
    ];
    let tone = if race.verdict() == Ordering::Greater { Tone::Good } else { Tone::Accent };
    let mut dialog =
        Dialog::new(Card::new(ghost::verdict(race)).toned(tone).with(Block::Entries(rows)).note(RULE));
    if let Some(run) = session.run() {
        dialog = dialog.option("Send a challenge back", send(challenge.factory, run));
    }
    let watched = challenge.clone();
    dialog
        .option("Watch their run", move |cx| {
            match Viewer::decode(&watched.replay(), cx.host.games, Exit::Back) {
                Ok(viewer) => Transition::push(viewer),
                Err(cause) => open(Err(cause.into())),
            }
        })
        .option_if(own.phase == Phase::Over, "Race it again", play(&challenge))
        .back()
}

/// Makes a challenge of a run that has ended, from its replay.
pub(super) fn send(game: &'static dyn GameFactory, run: &Run) -> impl MenuAction + use<> {
    let (number, seed, kind) = (run.number, run.seed.clone(), run.seed_kind());
    move |cx: &mut Context| {
        cx.save();
        let is_earliest = History::read(cx.store, game).first_on(&seed).is_none_or(|it| it.number == number);
        let is_first_try = is_earliest && kind != SeedKind::DailyRetry;
        history::with_replay(cx, game, number, move |cx, bytes| {
            let replay = Replay::decode(&bytes, cx.host.games).map_err(ChallengeError::from);
            Transition::push(match replay.and_then(|replay| Challenge::of_replay(replay, is_first_try)) {
                Ok(challenge) => ready(cx, &challenge),
                Err(cause) => {
                    Dialog::warning("There is no challenge", format!("A challenge {cause}.")).back()
                }
            })
        })
    }
}

fn ready(cx: &Context, challenge: &Challenge) -> Dialog {
    let link = invitation::challenge(cx.host.page.as_deref(), challenge.code());
    let card = Card::new(SEND).with(to_beat(challenge)).text(
        "Your friend plays this dungeon beside your ghost, and can watch your run once theirs is over.",
    );
    let dialog = match link.len() <= Challenge::LONGEST_LINK {
        true if cx.host.page.is_some() => {
            Dialog::new(card.note("The link holds the whole run. Nothing is uploaded."))
                .option("Copy the link", seeds::copy(link.clone()))
        }
        true => Dialog::new(card.note("The command holds the whole run. It can be pasted as a seed too."))
            .option("Copy the command", seeds::copy(link.clone())),
        false => Dialog::new(
            card.note("This run is too long for a link. Send the file, for your friend to import."),
        ),
    };
    let name = format!("{}-challenge.txt", challenge.factory.info().id);
    let file = format!("{link}\n").into_bytes();
    dialog
        .option("Save it as a file", move |cx| {
            Transition::push(files::write_file(cx, name.clone(), file.clone()))
        })
        .back()
}

fn play(challenge: &Rc<Challenge>) -> impl MenuAction + use<> {
    Destination {
        skip_title: true,
        ..Destination::new(challenge.factory, Wanted::Challenge(challenge.clone()))
    }
    .action()
}

fn to_beat(challenge: &Challenge) -> Block {
    Block::Text(format!("To beat: {}", challenge.last_step().score.in_words()).into(), Tone::Accent)
}

/// As "Mage. Killed by a rat, after 412 turns."
fn ending(end: &Status) -> String {
    let class = if end.class.is_empty() { String::new() } else { format!("{}. ", end.class) };
    format!("{class}{}, after {}.", end.fate, counted(end.turn, "turn"))
}
