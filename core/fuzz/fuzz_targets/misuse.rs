//! No sequence of calls panics, overflows or hangs, even one that changes the maze and the scratch
//! under a running generator or search. Nothing is drawn outside its target.
#![no_main]

#[path = "../../tests/suite/algorithm_list.rs"]
mod algorithm_list;

use std::hint::black_box;

use algorithm_list::{ALGORITHMS, with_algorithm};
use arbitrary::{Arbitrary, Result, Unstructured};
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use mazegen::draw::{Marker, Style, View};
use mazegen::{Algorithm, Arcade, ArcadeGenerator, Border, Capacity, CellSet, Tunnels, capacity};
use mazegen::{Cell, Direction, Distances, Event, Generator, Kind, Maze, Pattern, PatternCanvas};
use mazegen::{Player, Ray, Scratch, Search, SeedRng, Settings, Sight, Tile};

const TUNNELS: Tunnels = Tunnels::NONE.with_row(0).with_column(2);

#[derive(Arbitrary)]
enum Call {
    Generate,
    StepGenerator(u16),
    StartSearch,
    StepSearch(u16),
    Solve,
    Analyze,
    Edit,
    Load,
    CloseCutOff,
    Draw,
    Arcade,
    OpenDeadEnds(u8),
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = &mut Unstructured::new(bytes);
    let (Ok(&name), Ok(is_small)) = (input.choose(ALGORITHMS), input.arbitrary()) else { return };
    _ = with_algorithm!(name, 40, {}, |algorithm| match is_small {
        true =>
            run(&mut Maze::<capacity!(15, 7)>::empty().with_tunnels(&TUNNELS), algorithm, input),
        false => run(&mut Maze::new(), algorithm, input),
    });
});

fn run<C: Capacity>(
    maze: &mut Maze<C, impl Border>,
    algorithm: impl Algorithm,
    input: &mut Unstructured,
) -> Result<()> {
    let scratch = &mut Scratch::empty();
    let rng = SeedRng::new(input.arbitrary::<u8>()?.into());
    let mut generator = Generator::new(maze, settings(input)?, algorithm, rng, scratch).ok();
    let mut search = None;
    for _ in 0..input.int_in_range(0..=12)? {
        match input.arbitrary()? {
            Call::Generate => _ = maze.generate(settings(input)?, 0, scratch),
            Call::StepGenerator(steps) => {
                for _ in 0..steps {
                    generator.as_mut().map(|generator| generator.step(maze, scratch));
                }
            }
            Call::StartSearch => search = Search::new(maze, cell(input)?, scratch).ok(),
            Call::StepSearch(steps) => {
                if let Some(search) = &mut search {
                    (0..steps).for_each(|_| _ = search.step(maze, scratch));
                    ask(search.distances(maze, scratch), cell(input)?);
                }
            }
            Call::Solve => {
                let (from, to) = (cell(input)?, cell(input)?);
                _ = black_box(maze.solve(from, to, scratch).map(|path| path.cells().count()));
                _ = maze.distances_to(to, scratch).map(|distances| ask(distances, from));
            }
            Call::Analyze => {
                let analysis = maze.analyze(cell(input)?, scratch);
                black_box((analysis.violations().count(), analysis.enclosed_dead_ends().count()));
            }
            Call::Edit => {
                let (at, side) = (cell(input)?, side(input)?);
                _ = if input.arbitrary()? {
                    maze.open_wall(at, side)
                } else {
                    maze.close_wall(at, side)
                };
                black_box((maze.tile(at.x, at.y), Player::new(at, at).walk(maze, side)));
                black_box(Tile::with_solid_rock(maze, at.x, at.y));
            }
            Call::Load => {
                let (size, bits) = (cell(input)?, input.arbitrary::<[[u8; 3]; 3]>()?);
                let walls = |cell: Cell| bits[usize::from(cell.y) % 3][usize::from(cell.x) % 3];
                _ = maze.load(size.x, size.y, walls, drop);
            }
            Call::CloseCutOff => close_cut_off(input, scratch)?,
            Call::Arcade => {
                let size = cell(input)?;
                let arcade = Arcade::new(size.x, size.y).with_mirror(input.arbitrary()?);
                if let Ok(generator) = ArcadeGenerator::new(maze, arcade, SeedRng::new(0), scratch)
                {
                    _ = maze.reset_open(input.arbitrary()?, input.arbitrary()?);
                    generator.finish(maze);
                }
            }
            Call::OpenDeadEnds(percent) => maze.open_dead_ends(percent, SeedRng::new(0)),
            Call::Draw => draw(input, maze)?,
        }
    }
    if let Some(mut search) = search {
        search.finish(maze, scratch);
    }
    if let Some(generator) = generator {
        assert!(!generator.has_given_up() || generator.phase() == mazegen::Phase::Done);
        generator.finish(maze, scratch);
    }
    black_box(maze.analyze(maze.center(), scratch).violations().count());
    Ok(())
}

fn cell(input: &mut Unstructured) -> Result<Cell> {
    Ok(Cell::new(input.arbitrary()?, input.arbitrary()?))
}

fn side(input: &mut Unstructured) -> Result<Direction> {
    input.choose(&Direction::ALL).copied()
}

fn settings<'a>(input: &mut Unstructured<'a>) -> Result<Settings<'a>> {
    let (size, kind) = (cell(input)?, *input.choose(&[Kind::Perfect, Kind::PacMan])?);
    let settings = Settings::new(size.x, size.y).with_kind(kind);
    let pattern_size = cell(input)?;
    let bits = input.bytes(Pattern::buffer_len(pattern_size.x, pattern_size.y).min(input.len()))?;
    Ok(match Pattern::new(pattern_size.x, pattern_size.y, bits) {
        Some(pattern) if input.arbitrary()? => settings.with_pattern(pattern.at(cell(input)?)),
        Some(pattern) => settings.with_pattern(pattern),
        None => settings,
    })
}

fn ask(distances: Distances<impl Capacity, impl Border>, from: Cell) {
    black_box((distances.next_cell(from), distances.distance(distances.farthest())));
    black_box((distances.chase(from, None), distances.flee(from, Some(Direction::East))));
    black_box(distances.path_from(from).map(|path| path.to_string()));
    black_box(
        distances.path_from(from).map(|path| path.copy_to(&mut [Direction::North; 9]).is_some()),
    );
}

fn close_cut_off(input: &mut Unstructured, scratch: &mut Scratch<impl Capacity>) -> Result<()> {
    let (size, mut buffer) = (cell(input)?, [0xff; Pattern::buffer_len(100, 100)]);
    if let Some(mut canvas) = PatternCanvas::new(size.x, size.y, &mut buffer) {
        for _ in 0..input.int_in_range(0..=8)? {
            canvas.set_closed(cell(input)?, true);
        }
        _ = canvas.close_cut_off(scratch);
        let result = Settings::new(size.x, size.y).with_pattern(canvas.pattern()).check(scratch);
        assert!(!matches!(result, Err(mazegen::GenerateError::CutOff(_))));
    }
    Ok(())
}

fn draw(input: &mut Unstructured, maze: &Maze<impl Capacity, impl Border>) -> Result<()> {
    let (x, y, width, height) = input.arbitrary()?;
    let area = Rectangle::new(Point::new(x, y), Size::new(width, height));
    let mut style = Style::monochrome(BinaryColor::On, BinaryColor::Off)
        .with_sizes(input.arbitrary()?, input.arbitrary()?);
    if input.arbitrary()? {
        style = style.fit(maze, area.size);
    }
    (style.hollow, style.lone_posts) = input.arbitrary()?;
    let mut view = View::new(maze, style, area);
    let (at, side) = (cell(input)?, side(input)?);
    view.scroll_by(Point::new(input.arbitrary()?, input.arbitrary()?));
    black_box((view.follow(cell(input)?), view.scroll(), view.cell_area(at)));
    let point = Point::new(input.arbitrary()?, input.arbitrary()?);
    if input.arbitrary()? {
        view.center_on(point);
    }
    let mut body = view.body(at, input.arbitrary()?);
    (body.x, body.y) = view.position_at(point);
    let other = body;
    body.move_toward(maze, at, input.arbitrary()?);
    let sight = Sight::new(at, input.arbitrary()?).facing(side);
    black_box((body.overlaps(maze, &other), sight.sees(maze, cell(input)?)));
    black_box(maze.cast_ray(Ray { x: body.x, y: body.y, dx: x, dy: y }));
    black_box((view.body_area(&body), view.wall_area(at, side)));

    let panel = &mut Panel(Rectangle::new(view.cell_area(at).top_left, Size::new(24, 16)));
    let Ok(()) = view.maze(maze).draw(panel);
    let Ok(()) = view.area(maze, view.cell_area(at)).draw(panel);
    view.fill_row(maze, panel.0.top_left, &mut [BinaryColor::On; 24]);
    black_box((view.cell_at(panel.0.top_left), maze.nearest_corridor(x, y)));
    let Ok(()) = view.cell(maze, at).draw(panel);
    let Ok(()) = view.event(maze, Event::Opened(at, side)).draw(panel);
    let Ok(()) = view.path(at, std::iter::repeat_n(side, 300)).draw(panel);
    let Ok(()) = view.marker(Marker::Exit, at).draw(panel);
    let seen: CellSet = [at, at.neighbor(side), cell(input)?].into_iter().collect();
    let Ok(()) = view.cells(maze, &seen).draw(panel);
    let Ok(()) = view.with_fog(&seen).maze(maze).draw(panel);
    Ok(())
}

struct Panel(Rectangle);

impl Dimensions for Panel {
    fn bounding_box(&self) -> Rectangle {
        self.0
    }
}

impl DrawTarget for Panel {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Self::Error>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let Point { x, y } = self.0.top_left;
        for Pixel(point, _) in pixels {
            assert!(point.x >= x && point.x.abs_diff(x) < self.0.size.width);
            assert!(point.y >= y && point.y.abs_diff(y) < self.0.size.height);
        }
        Ok(())
    }
}
