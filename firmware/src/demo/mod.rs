//! The demo: a show of mazes being made and solved, and a game of walking through them.

mod picture;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Page, Style, View};
use mazegen::{Backtracker, Cell, Event, Generator, Kind, Maze, Pattern, Player};
use mazegen::{Scratch, Search, SeedRng, Settings};

use crate::pages::for_each_page;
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
const OLED: Rectangle = Rectangle::new(Point::zero(), Size::new(128, 64));
const STEPS_PER_TICK: usize = 4;
const PAUSE_TICKS: u32 = 2_000 / TICK_MS;
/// After this long with no button, a game gives way to the show.
const IDLE_TICKS: u32 = 120_000 / TICK_MS;

enum Activity {
    Starting,
    Generating(Generator<'static>),
    Searching(Search),
    Admiring { search: Search, ticks: u32 },
    Playing { player: Player, hint: Option<Search>, idle_ticks: u32 },
    Won { ticks: u32 },
}

/// The show and the game. It borrows its 6 KB of storage, which can therefore be `static`.
pub struct Demo<'a, P> {
    maze: &'a mut Maze,
    scratch: &'a mut Scratch,
    style: Style<P>,
    view: View<P>,
    screen: Rectangle,
    /// The parts of the screen that this tick changed.
    changes: heapless::Vec<Rectangle, STEPS_PER_TICK>,
    /// Whether this tick moved the maze's edges, so that the screen around it must be cleared.
    is_new_view: bool,
    activity: Activity,
    level: usize,
    /// It is also the seed of the next maze, so the moment of a button press decides which maze a
    /// person gets.
    ticks: u64,
}

impl<'a, P: PixelColor> Demo<'a, P> {
    /// The show fills the display with cells of the style's size. Games grow or shrink them to fit.
    pub fn new(maze: &'a mut Maze, scratch: &'a mut Scratch, style: Style<P>) -> Self {
        let screen = Rectangle::zero();
        Self {
            view: View::new(maze, style, screen),
            maze,
            scratch,
            style,
            screen,
            changes: heapless::Vec::new(),
            is_new_view: false,
            activity: Activity::Starting,
            level: 0,
            ticks: 0,
        }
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
        self.advance(pressed, display.bounding_box());
        self.draw(display).inspect_err(|_| self.activity = Activity::Starting)
    }

    fn advance(&mut self, pressed: Option<Button>, screen: Rectangle) {
        self.changes.clear();
        (self.screen, self.is_new_view) = (screen, false);
        self.ticks += 1;
        self.activity = match (core::mem::replace(&mut self.activity, Activity::Starting), pressed)
        {
            (Activity::Playing { player, hint, .. }, Some(button)) => {
                self.play(player, hint, button)
            }
            (Activity::Playing { idle_ticks: IDLE_TICKS, .. }, None) => Activity::Starting,
            (Activity::Playing { player, hint, idle_ticks }, None) => {
                Activity::Playing { player, hint, idle_ticks: idle_ticks + 1 }
            }
            (Activity::Won { ticks: PAUSE_TICKS }, _) => self.start_game(),
            (Activity::Won { ticks }, _) => Activity::Won { ticks: ticks + 1 },
            (_, Some(_)) => self.start_game(),
            (Activity::Starting | Activity::Admiring { ticks: PAUSE_TICKS, .. }, None) => {
                self.start_show()
            }
            (Activity::Generating(generator), None) => self.generate(generator),
            (Activity::Searching(search), None) => self.search(search),
            (Activity::Admiring { search, ticks }, None) => {
                Activity::Admiring { search, ticks: ticks + 1 }
            }
        };
    }

    fn start_show(&mut self) -> Activity {
        self.level = 0;
        let (width, height) = self.style.cells_in(self.screen.size);
        let settings = settings(width.max(3), height.max(3), Kind::PacMan);
        let rng = SeedRng::new(self.ticks);
        let generator = Generator::new(self.maze, settings, Backtracker, rng, self.scratch);
        self.fit_view();
        generator.map_or(Activity::Starting, Activity::Generating)
    }

    fn generate(&mut self, mut generator: Generator<'static>) -> Activity {
        for _ in 0..STEPS_PER_TICK {
            match generator.step(self.maze, self.scratch) {
                Some(Event::Opened(cell, side) | Event::Closed(cell, side)) => {
                    self.note_cells(cell, cell.neighbor(side));
                }
                Some(_) => {}
                None => {
                    self.note_all();
                    return self.new_search().map_or(Activity::Starting, Activity::Searching);
                }
            }
        }
        Activity::Generating(generator)
    }

    fn search(&mut self, mut search: Search) -> Activity {
        for _ in 0..STEPS_PER_TICK {
            let Some(cell) = search.step(self.maze, self.scratch).filter(|&cell| cell != ENTRY)
            else {
                self.note_all();
                return Activity::Admiring { search, ticks: 0 };
            };
            // The search reaches all the neighbours of a cell at once.
            if let Some(back) = search.distances(self.maze, self.scratch).next_step(cell) {
                let Cell { x, y } = cell.neighbor(back);
                let before = Cell::new(x.saturating_sub(1), y.saturating_sub(1));
                self.note_cells(before, Cell::new(x + 1, y + 1));
            }
        }
        Activity::Searching(search)
    }

    fn start_game(&mut self) -> Activity {
        let (width, height, kind) = LEVELS[self.level.min(LEVELS.len() - 1)];
        if self.maze.generate(settings(width, height, kind), self.ticks, self.scratch).is_err() {
            return Activity::Starting;
        }
        self.fit_view();
        Activity::Playing { player: Player::new(ENTRY, self.exit()), hint: None, idle_ticks: 0 }
    }

    fn play(&mut self, mut player: Player, mut hint: Option<Search>, button: Button) -> Activity {
        let left = player.cell();
        match button {
            Button::Arrow(direction) => _ = player.walk(self.maze, direction),
            Button::Hint if hint.is_some() => hint = None,
            Button::Hint => hint = self.new_search(),
        }
        if let Some(search) = &mut hint {
            search.finish(self.maze, self.scratch);
        }
        let has_scrolled = self.view.follow(player.cell());
        if has_scrolled || hint.is_some() || button == Button::Hint || player.has_arrived() {
            self.note_all();
        } else {
            self.note_cells(left, player.cell());
        }
        if player.has_arrived() {
            self.level += 1;
            return Activity::Won { ticks: 0 };
        }
        Activity::Playing { player, hint, idle_ticks: 0 }
    }

    fn new_search(&mut self) -> Option<Search> {
        Search::new(self.maze, self.exit(), self.scratch).ok()
    }

    fn fit_view(&mut self) {
        self.view = View::new(self.maze, self.style.fit(self.maze, self.screen.size), self.screen);
        self.is_new_view = true;
        self.note_all();
    }

    fn note_all(&mut self) {
        self.changes = heapless::Vec::from_array([self.screen]);
    }

    /// Notes the rectangle that holds two cells and their walls.
    fn note_cells(&mut self, a: Cell, b: Cell) {
        let [first, last] =
            [Cell::new(a.x.min(b.x), a.y.min(b.y)), Cell::new(a.x.max(b.x), a.y.max(b.y))]
                .map(|cell| self.view.cell_area(cell).offset(self.style.wall_size.max(1).into()));
        let area =
            Rectangle::with_corners(first.top_left, last.top_left + last.size - Size::new(1, 1));
        if self.changes.push(area.intersection(&self.screen)).is_err() {
            self.note_all();
        }
    }

    fn exit(&self) -> Cell {
        Cell::new(self.maze.width() - 1, self.maze.height() - 1)
    }
}

impl Demo<'_, BinaryColor> {
    /// Like [`tick`](Self::tick), for a 128x64 display that takes pages, so that its driver needs
    /// no frame buffer. `send` gets each piece of a page that changed.
    ///
    /// # Errors
    /// Those of `send`. The next tick then starts the show afresh.
    pub fn tick_pages<E>(
        &mut self,
        pressed: Option<Button>,
        mut send: impl FnMut(&Page) -> Result<(), E>,
    ) -> Result<(), E> {
        self.advance(pressed, OLED);
        let mut send_page = |top_left, bytes: &mut _| {
            let mut page = self.view.page(self.maze, top_left, bytes);
            let Ok(()) = self.draw_over_maze(&mut page);
            send(&page)
        };
        let sent = self.changes.iter().try_for_each(|&area| for_each_page(area, &mut send_page));
        sent.inspect_err(|_| self.activity = Activity::Starting)
    }
}

fn settings(width: u8, height: u8, kind: Kind) -> Settings<'static> {
    let settings = Settings::new(width, height).with_kind(kind);
    Pattern::forty_two_in(width, height).map_or(settings, |pattern| settings.with_pattern(pattern))
}
