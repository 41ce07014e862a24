//! A ball in a tilted maze. This file is the whole game, and is meant to be copied.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle};
use mazegen::draw::{Marker, Style, View};
use mazegen::{Body, Capacity, Cell, Maze, Scratch, Settings};

type Board = mazegen::capacity!(31, 15);

/// Roll a ball from the top left of a maze to the bottom right. A new maze follows.
///
/// ```
/// use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
/// use maze_firmware::TiltMaze;
/// use mazegen::draw::Style;
/// # let mut display = embedded_graphics_simulator::SimulatorDisplay::new(Size::new(128, 64));
/// # let read_accelerometer = || (300, -120);
///
/// let style = Style::monochrome(BinaryColor::On, BinaryColor::Off).with_sizes(8, 1);
/// let mut game = TiltMaze::new(style, 42);
///
/// // Each tick, then flush the display if it is buffered:
/// let (right, down) = read_accelerometer();
/// game.tick(right, down, &mut display)?;
/// # Ok::<(), core::convert::Infallible>(())
/// ```
pub struct TiltMaze<P> {
    maze: Maze<Board>,
    style: Style<P>,
    seed: u64,
    /// Without a round, the next tick makes the seed's maze and draws everything.
    round: Option<Round<P>>,
}

struct Round<P> {
    view: View<P>,
    ball: Body,
    /// This is the step that the ball takes in a tick.
    speed: (i32, i32),
}

impl<P: PixelColor> TiltMaze<P> {
    /// Each maze has as many cells of the style's size as fit the display, up to 31x15.
    pub const fn new(style: Style<P>, seed: u64) -> Self {
        Self { maze: Maze::empty(), style, seed, round: None }
    }

    /// Moves on by one tick, and draws what that changed. `right` and `down` are the pull of
    /// gravity along the display, in thousandths of a g.
    ///
    /// # Errors
    /// The display's. The next tick then starts the maze again.
    pub fn tick<D>(&mut self, right: i16, down: i16, display: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = P>,
    {
        let Some(Round { view, mut ball, speed }) = self.round.take() else {
            return self.start(display);
        };
        let before = view.body_area(&ball);
        // Friction takes a sixteenth of the speed, and a bounce takes two thirds.
        let (dx, dy) = (speed.0 * 15 / 16 + i32::from(right), speed.1 * 15 / 16 + i32::from(down));
        let touched = ball.slide(&self.maze, dx, dy);
        let dx = if touched.east || touched.west { -dx / 3 } else { dx };
        let dy = if touched.north || touched.south { -dy / 3 } else { dy };

        if ball.cell() == self.exit() {
            self.seed = self.seed.wrapping_add(1);
            return self.start(display);
        }
        if view.body_area(&ball) != before {
            view.area(&self.maze, before).draw(display)?;
            if !before.intersection(&view.cell_area(self.exit())).is_zero_sized() {
                view.marker(Marker::Exit, self.exit()).draw(display)?;
            }
            self.draw_ball(&view, &ball, display)?;
        }
        self.round = Some(Round { view, ball, speed: (dx, dy) });
        Ok(())
    }

    fn start<D: DrawTarget<Color = P>>(&mut self, display: &mut D) -> Result<(), D::Error> {
        let screen = display.bounding_box();
        let (width, height) = self.style.cells_in(screen.size);
        let settings = Settings::new(width.clamp(2, Board::WIDTH), height.clamp(2, Board::HEIGHT));
        if self.maze.generate(settings, self.seed, &mut Scratch::empty()).is_err() {
            return Ok(());
        }
        let view = View::new(&self.maze, self.style, screen);
        let ball = view.body(Cell::new(0, 0), self.style.cell_size - self.style.cell_size / 3);
        display.clear(self.style.floor)?;
        view.maze(&self.maze).draw(display)?;
        view.marker(Marker::Exit, self.exit()).draw(display)?;
        self.draw_ball(&view, &ball, display)?;
        self.round = Some(Round { view, ball, speed: (0, 0) });
        Ok(())
    }

    fn draw_ball<D>(&self, view: &View<P>, ball: &Body, display: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = P>,
    {
        let (area, screen) = (view.body_area(ball), display.bounding_box());
        Circle::new(area.top_left, area.size.width)
            .into_styled(PrimitiveStyle::with_fill(self.style.player))
            .draw(&mut display.clipped(&screen))
    }

    fn exit(&self) -> Cell {
        Cell::new(self.maze.width() - 1, self.maze.height() - 1)
    }
}
