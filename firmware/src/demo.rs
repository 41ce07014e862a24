//! The demo: a show of mazes being made and solved, and a game of walking through them.

use embedded_graphics::mono_font::{MonoTextStyleBuilder, ascii::FONT_7X13_BOLD};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Alignment, Text};
use mazegen::draw::{Marker, Style, View};
use mazegen::{Backtracker, Cell, Generator, Kind, Maze, Pattern, Player};
use mazegen::{Scratch, Search, SeedRng, Settings};

use crate::{Button, TICK_MS};

const ENTRY: Cell = Cell::new(0, 0);
const LEVELS: [(u8, u8, Kind); 6] = [
    (11, 7, Kind::Perfect),
    (20, 9, Kind::Perfect),
    (31, 15, Kind::Perfect),
    (50, 30, Kind::PacMan),
    (75, 60, Kind::PacMan),
    (100, 100, Kind::PacMan),
];
const STEPS_PER_TICK: usize = 4;
const PAUSE_TICKS: u32 = 2_000 / TICK_MS;
/// After this long with no button, a game gives way to the show.
const IDLE_TICKS: u32 = 120_000 / TICK_MS;

enum Activity {
    Starting,
    Generating(Generator<'static>),
    Searching(Search),
    Admiring { ticks: u32 },
    Playing { player: Player, has_hint: bool, idle_ticks: u32 },
    Won { ticks: u32 },
}

/// The show and the game. It borrows its 6 KB of storage, which can therefore be `static`.
pub struct Demo<'a, P> {
    maze: &'a mut Maze,
    scratch: &'a mut Scratch,
    style: Style<P>,
    view: View<P>,
    activity: Activity,
    level: usize,
    /// It is also the seed of the next maze, so the moment of a button press decides which maze a
    /// person gets.
    ticks: u64,
}

impl<'a, P: PixelColor> Demo<'a, P> {
    /// The show fills the display with cells of the style's size. Games grow or shrink them to fit.
    pub fn new(maze: &'a mut Maze, scratch: &'a mut Scratch, style: Style<P>) -> Self {
        let view = View::new(maze, style, Rectangle::zero());
        Self { maze, scratch, style, view, activity: Activity::Starting, level: 0, ticks: 0 }
    }

    /// The maze on the display.
    pub fn maze(&self) -> &Maze {
        self.maze
    }

    /// The player, during a game.
    pub fn player(&self) -> Option<Player> {
        match self.activity {
            Activity::Playing { player, .. } => Some(player),
            _ => None,
        }
    }

    /// Moves on by one tick, and draws what that changed.
    ///
    /// # Errors
    /// The display's. The next tick then starts the show afresh.
    pub fn tick<D: DrawTarget<Color = P>>(
        &mut self,
        pressed: Option<Button>,
        display: &mut D,
    ) -> Result<(), D::Error> {
        self.ticks += 1;
        self.activity = match (core::mem::replace(&mut self.activity, Activity::Starting), pressed)
        {
            (Activity::Playing { player, has_hint, .. }, Some(button)) => {
                self.play(player, has_hint, button, display)?
            }
            (Activity::Playing { idle_ticks: IDLE_TICKS, .. }, None) => Activity::Starting,
            (Activity::Playing { player, has_hint, idle_ticks }, None) => {
                Activity::Playing { player, has_hint, idle_ticks: idle_ticks + 1 }
            }
            (Activity::Won { ticks: PAUSE_TICKS }, _) => self.start_game(display)?,
            (Activity::Won { ticks }, _) => Activity::Won { ticks: ticks + 1 },
            (_, Some(_)) => self.start_game(display)?,
            (Activity::Starting | Activity::Admiring { ticks: PAUSE_TICKS }, None) => {
                self.start_show(display)?
            }
            (Activity::Generating(generator), None) => self.generate(generator, display)?,
            (Activity::Searching(search), None) => self.search(search, display)?,
            (Activity::Admiring { ticks }, None) => Activity::Admiring { ticks: ticks + 1 },
        };
        Ok(())
    }

    fn start_show<D: DrawTarget<Color = P>>(
        &mut self,
        display: &mut D,
    ) -> Result<Activity, D::Error> {
        self.level = 0;
        let (width, height) = self.style.cells_in(display.bounding_box().size);
        let settings = settings(width.max(3), height.max(3), Kind::PacMan);
        let Ok(generator) = Generator::new(
            self.maze,
            settings,
            Backtracker,
            SeedRng::new(self.ticks),
            self.scratch,
        ) else {
            return Ok(Activity::Starting);
        };
        self.fit_view(display)?;
        self.view.maze(self.maze).draw(display)?;
        Ok(Activity::Generating(generator))
    }

    fn generate<D: DrawTarget<Color = P>>(
        &mut self,
        mut generator: Generator<'static>,
        display: &mut D,
    ) -> Result<Activity, D::Error> {
        for _ in 0..STEPS_PER_TICK {
            let Some(event) = generator.step(self.maze, self.scratch) else {
                self.draw_all(None, display)?;
                return Ok(Search::new(self.maze, self.exit(), self.scratch)
                    .map_or(Activity::Starting, Activity::Searching));
            };
            self.view.event(self.maze, event).draw(display)?;
        }
        Ok(Activity::Generating(generator))
    }

    fn search<D: DrawTarget<Color = P>>(
        &mut self,
        mut search: Search,
        display: &mut D,
    ) -> Result<Activity, D::Error> {
        for _ in 0..STEPS_PER_TICK {
            let Some(cell) = search.step(self.maze, self.scratch).filter(|&cell| cell != ENTRY)
            else {
                self.draw_all(Some(ENTRY), display)?;
                return Ok(Activity::Admiring { ticks: 0 });
            };
            if let Some(back) = search.distances(self.maze, self.scratch).next_step(cell) {
                self.view.trail(cell, back).draw(display)?;
                // Redraw the exit only when the trail covered it. A buffered display sends the whole
                // rectangle around its changes, so a change far away is costly.
                if cell.neighbor(back) == self.exit() {
                    self.view.marker(Marker::Exit, self.exit()).draw(display)?;
                }
            }
        }
        Ok(Activity::Searching(search))
    }

    fn start_game<D: DrawTarget<Color = P>>(
        &mut self,
        display: &mut D,
    ) -> Result<Activity, D::Error> {
        let (width, height, kind) = LEVELS[self.level.min(LEVELS.len() - 1)];
        if self.maze.generate(settings(width, height, kind), self.ticks, self.scratch).is_err() {
            return Ok(Activity::Starting);
        }
        self.fit_view(display)?;
        self.draw_all(None, display)?;
        self.view.marker(Marker::Player, ENTRY).draw(display)?;
        Ok(Activity::Playing {
            player: Player::new(ENTRY, self.exit()),
            has_hint: false,
            idle_ticks: 0,
        })
    }

    fn play<D: DrawTarget<Color = P>>(
        &mut self,
        mut player: Player,
        had_hint: bool,
        button: Button,
        display: &mut D,
    ) -> Result<Activity, D::Error> {
        let left = player.cell();
        if let Button::Arrow(direction) = button {
            player.walk(self.maze, direction);
        }
        let has_hint = had_hint != (button == Button::Hint);
        if self.view.follow(player.cell()) || had_hint || has_hint {
            self.draw_all(has_hint.then_some(player.cell()), display)?;
        } else if left == ENTRY {
            self.view.marker(Marker::Entry, ENTRY).draw(display)?;
        } else {
            self.view.cell(self.maze, left).draw(display)?;
        }
        self.view.marker(Marker::Player, player.cell()).draw(display)?;
        if !player.has_arrived() {
            return Ok(Activity::Playing { player, has_hint, idle_ticks: 0 });
        }

        self.level += 1;
        let banner = MonoTextStyleBuilder::new()
            .font(&FONT_7X13_BOLD)
            .text_color(self.style.floor)
            .background_color(self.style.wall);
        let middle = display.bounding_box().center();
        Text::with_alignment(" Well done! ", middle, banner.build(), Alignment::Center)
            .draw(display)?;
        Ok(Activity::Won { ticks: 0 })
    }

    fn fit_view<D: DrawTarget<Color = P>>(&mut self, display: &mut D) -> Result<(), D::Error> {
        let screen = display.bounding_box();
        self.view = View::new(self.maze, self.style.fit(self.maze, screen.size), screen);
        display.clear(self.style.floor)
    }

    fn draw_all<D: DrawTarget<Color = P>>(
        &mut self,
        path_from: Option<Cell>,
        display: &mut D,
    ) -> Result<(), D::Error> {
        self.view.maze(self.maze).draw(display)?;
        if let Some(start) = path_from
            && let Ok(path) = self.maze.solve(start, self.exit(), self.scratch)
        {
            self.view.path(start, path).draw(display)?;
        }
        self.view.marker(Marker::Entry, ENTRY).draw(display)?;
        self.view.marker(Marker::Exit, self.exit()).draw(display)
    }

    fn exit(&self) -> Cell {
        Cell::new(self.maze.width() - 1, self.maze.height() - 1)
    }
}

fn settings(width: u8, height: u8, kind: Kind) -> Settings<'static> {
    let settings = Settings::new(width, height).with_kind(kind);
    Pattern::forty_two_in(width, height).map_or(settings, |pattern| settings.with_pattern(pattern))
}
