//! The rules: one tick after another.

use core::mem::ManuallyDrop;

use mazegen::Direction;

use super::autopilot;
use super::board::{Board, Plan, Scratch};
use super::events::Events;
use super::ghost::{Ghost, Mood, Prey};
use super::mover::Mover;
use crate::{Button, TICK_MS};

const SECOND: u16 = (1_000 / TICK_MS) as u16;
const LIVES: u8 = 3;
const FIRST_HEADING: Direction = Direction::West;
/// The game gets no faster after so many levels.
const HARDEST_LEVEL: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Before the first board.
    Off,
    Ready,
    Playing,
    Caught,
    Cleared,
    Over,
}

pub struct Game {
    pub board: Board,
    pub player: Mover,
    pub ghosts: [Ghost; 4],
    pub stage: Stage,
    /// Ticks since the stage began.
    pub age: u16,
    pub is_on_autopilot: bool,
    pub is_paused: bool,
    /// What happened in the last tick.
    pub events: Events,
    pub score: u32,
    pub lives: u8,
    pub level: u8,
    /// Ticks until the ghosts stop fleeing.
    pub fright: u16,
    /// The seed of the next board. It goes up with each tick, so the moment of a button press
    /// decides which board a person gets.
    pub seed: u64,
    /// The last arrow pressed. The player takes that turn as soon as there is one.
    wanted: Direction,
    ghost_points: u32,
    /// It has nothing to drop, but its destructor would keep a constant from taking a `Chase` out
    /// of the `Result` of `for_size`.
    scratch: ManuallyDrop<Scratch>,
}

impl Game {
    pub const fn new(plan: Plan) -> Self {
        Self {
            board: Board::new(plan),
            player: Mover::at(plan.house.player_start(), FIRST_HEADING),
            ghosts: Ghost::all_in(plan.house),
            stage: Stage::Off,
            age: 0,
            is_on_autopilot: true,
            is_paused: false,
            events: Events::NONE,
            score: 0,
            lives: 0,
            level: 0,
            fright: 0,
            seed: 0,
            wanted: FIRST_HEADING,
            ghost_points: 0,
            scratch: ManuallyDrop::new(Scratch::empty()),
        }
    }

    pub fn tick(&mut self, pressed: Option<Button>) {
        self.events = Events::NONE;
        if pressed == Some(Button::Hint) && !self.is_on_autopilot && self.stage != Stage::Over {
            self.is_paused = !self.is_paused;
        }
        if self.is_paused {
            return;
        }
        self.seed = self.seed.wrapping_add(1);
        self.age = self.age.wrapping_add(1);
        if pressed.is_some() && self.is_on_autopilot {
            self.start_game(false);
        }
        if let Some(Button::Arrow(direction)) = pressed {
            self.wanted = direction;
        }
        match self.stage {
            Stage::Off => self.start_game(true),
            Stage::Playing => self.play(),
            _ if self.age < 3 * SECOND / 2 => {}
            Stage::Ready => self.enter(Stage::Playing),
            Stage::Caught if self.lives > 0 => self.take_places(),
            Stage::Caught => {
                self.events.game_over = true;
                self.enter(Stage::Over);
            }
            Stage::Cleared => self.start_level(),
            Stage::Over if self.age < 4 * SECOND => {}
            Stage::Over => self.start_game(true),
        }
    }

    fn start_game(&mut self, is_on_autopilot: bool) {
        self.is_on_autopilot = is_on_autopilot;
        self.score = 0;
        self.lives = LIVES;
        self.level = 0;
        self.start_level();
    }

    fn start_level(&mut self) {
        self.level = self.level.saturating_add(1);
        self.board.generate(self.seed, &mut self.scratch);
        self.events.new_level = true;
        self.take_places();
    }

    fn take_places(&mut self) {
        let house = self.board.plan.house;
        self.player = Mover::at(house.player_start(), FIRST_HEADING);
        self.wanted = FIRST_HEADING;
        self.ghosts = Ghost::all_in(house);
        self.fright = 0;
        self.enter(Stage::Ready);
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.age = 0;
    }

    /// Everyone moves one unit at a time, so that none can pass through another.
    fn play(&mut self) {
        self.fright = self.fright.saturating_sub(1);
        let faster = 2 * self.level.min(HARDEST_LEVEL);
        for _ in 0..self.player.units_due(30 + faster) {
            if self.stage == Stage::Playing {
                self.move_player();
                self.meet_ghosts();
            }
        }
        // Of every 25 seconds, the ghosts rest for the first five.
        let is_left_alone = self.age % (25 * SECOND) < 5 * SECOND;
        let prey = Prey { player: self.player, hunter: self.ghosts[0].mover.cell, is_left_alone };
        for index in 0..self.ghosts.len() {
            let ghost = &mut self.ghosts[index];
            ghost.wait = ghost.wait.saturating_sub(1);
            if ghost.mood == Mood::Frightened && self.fright == 0 {
                ghost.mood = Mood::Hunting;
            }
            let speed = match ghost.mood {
                Mood::Hunting => 21 + 3 * faster / 2,
                Mood::Frightened => 16,
                Mood::Eaten => 56,
            };
            for _ in 0..ghost.mover.units_due(speed) {
                if self.stage == Stage::Playing {
                    self.ghosts[index].advance(&prey, &self.board, &mut self.scratch);
                    self.meet_ghosts();
                }
            }
        }
    }

    fn move_player(&mut self) {
        let Mover { cell, heading, .. } = self.player;
        if !self.player.is_on_cell() {
            if self.wanted == heading.opposite() {
                self.player.turn_back();
            }
            self.player.advance(heading, &self.board);
        } else {
            if self.is_on_autopilot {
                self.wanted = autopilot::choose(cell, &self.ghosts, &self.board, &mut self.scratch)
                    .unwrap_or(heading);
            }
            let is_free = |&step: &Direction| self.board.step_outside(cell, step).is_some();
            if let Some(step) = [self.wanted, heading].into_iter().find(is_free) {
                self.player.advance(step, &self.board);
            }
        }
        if self.player.is_on_cell() && self.board.pellets.remove(self.player.cell) {
            self.eat_pellet();
        }
    }

    fn eat_pellet(&mut self) {
        let is_power = self.board.plan.corners().contains(&self.player.cell);
        self.events.pellet = true;
        self.events.power_pellet |= is_power;
        self.score = self.score.saturating_add(if is_power { 50 } else { 10 });
        if is_power {
            self.fright = 7 * SECOND - u16::from(self.level.min(HARDEST_LEVEL)) * SECOND / 2;
            self.ghost_points = 200;
            self.ghosts.iter_mut().for_each(|ghost| ghost.frighten(self.board.plan.house));
        }
        if self.board.pellets.is_empty() {
            self.enter(Stage::Cleared);
        }
    }

    fn meet_ghosts(&mut self) {
        for index in 0..self.ghosts.len() {
            let ghost = &mut self.ghosts[index];
            if !ghost.mover.touches(&self.player, &self.board.plan) {
                continue;
            }
            if ghost.mood == Mood::Frightened {
                ghost.mood = Mood::Eaten;
                self.events.ghost = true;
                self.score = self.score.saturating_add(self.ghost_points);
                self.ghost_points *= 2;
            } else if ghost.mood == Mood::Hunting && self.stage == Stage::Playing {
                self.events.death = true;
                self.lives -= 1;
                self.enter(Stage::Caught);
            }
        }
    }
}
