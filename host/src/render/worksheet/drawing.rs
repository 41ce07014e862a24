//! A maze is drawn as large as its area allows, with room around it for the labels of its ends.

use mazegen::Cell;
use mazegen::Direction::{self, East, North, South, West};

use super::label::{self, End, Label, Style};
use super::page::{Area, Page, Point};
use crate::model::{Design, Place, Solved, tile_of};
use crate::render::geometry::{Geometry, Position, path_corners};

/// A cell is at most 2 cm wide.
const MAX_CELL: f32 = 57.0;
/// The round ends of a wider path would reach the arrows.
const MAX_PATH_WIDTH: f32 = 4.0;
/// The walls of an answer are grey, so that its black path stands out.
const ANSWER_WALL_GREY: f32 = 0.55;
const PATTERN_GREY: f32 = 0.6;

/// The grid places the cells of a maze on the page.
#[derive(Clone, Copy)]
struct Grid {
    top_left: Point,
    cell_size: f32,
}

impl Grid {
    /// Centres these cells in the area.
    fn fit(cells: &[Cell], area: Area) -> Self {
        let span = |of: fn(&Cell) -> u8| {
            let [first, last] = [cells.iter().map(of).min(), cells.iter().map(of).max()]
                .map(|index| f32::from(index.unwrap_or_default()));
            (first, last + 1.0 - first)
        };
        let ((left, columns), (top, rows)) = (span(|cell| cell.x), span(|cell| cell.y));
        let cell_size = (area.width() / columns).min(area.height() / rows).clamp(1.0, MAX_CELL);
        let (x, y) = area.center();
        let top_left = (x - (left + columns / 2.0) * cell_size, y - (top + rows / 2.0) * cell_size);
        Self { top_left, cell_size }
    }

    fn point(self, (x, y): Position) -> Point {
        let half = self.cell_size / 2.0;
        (self.top_left.0 + f32::from(x) * half, self.top_left.1 + f32::from(y) * half)
    }

    fn cell_area(self, cell: Cell) -> Area {
        let (x, y) = (2 * cell.x, 2 * cell.y);
        Area::between(self.point((x, y)), self.point((x + 2, y + 2)))
    }
}

/// Returns the side of a cell, if the maze and its labels had this area.
pub fn cell_size(solved: &Solved, design: &Design, area: Area, style: Style) -> f32 {
    Grid::fit(&drawn_cells(solved, design), label::room_for_maze(area, style, false)).cell_size
}

pub fn draw(
    page: &mut Page,
    solved: &Solved,
    design: &Design,
    area: Area,
    style: Style,
    with_path: bool,
) {
    let maze = &solved.maze;
    let (entry, exit) = solved.entry.zip(solved.exit).expect("a generated maze has both ends");
    let exposed = |cell, sides: [Direction; 4]| {
        sides.into_iter().find(|&side| design.is_exposed(maze, cell, side))
    };
    let ends = [
        (End::Start, entry, exposed(entry, [North, West, East, South])),
        (End::Finish, exit, exposed(exit, [South, East, West, North])),
    ];
    let has_label_beside = ends.iter().any(|(.., side)| matches!(side, Some(East | West)));
    let cells = drawn_cells(solved, design);
    let grid = Grid::fit(&cells, label::room_for_maze(area, style, has_label_beside));
    let wall_width = (grid.cell_size / 12.0).clamp(0.3, style.type_size / 10.0);
    let outline_width = 3.0 * wall_width;

    let mut geometry = Geometry {
        maze,
        design,
        is_for_print: true,
        has_lone_posts: false,
        gaps: Default::default(),
    };
    let mut path = path_corners(entry, &solved.path);
    let margin = outline_width / 2.0;
    let mut taken: Vec<_> =
        cells.iter().map(|&cell| grid.cell_area(cell).grown(margin, margin)).collect();
    let mut unlabelled = Vec::new();
    for (end, cell, side) in ends {
        let labelled_gap = side.and_then(|side| {
            let (gap, width) = (tile_of(Place::side(cell, side)), grid.cell_size - outline_width);
            Some((Label::place(end, grid.point(gap), side, width, style, &taken)?, gap))
        });
        // The border is opened only where an arrow points.
        let Some((label, gap)) = labelled_gap else {
            unlabelled.push((end, grid.cell_area(cell)));
            continue;
        };
        geometry.gaps.insert(gap);
        path.insert(if end == End::Start { 0 } else { path.len() }, gap);
        label.draw(page);
        taken.extend(label.areas());
    }

    page.fill_areas(geometry.filled_cells().map(|cell| grid.cell_area(cell)), PATTERN_GREY);
    if with_path {
        let width = (0.3 * grid.cell_size).min(MAX_PATH_WIDTH);
        page.stroke([path.into_iter().map(|corner| grid.point(corner))], width, 0.0);
    }
    let wall_grey = if with_path { ANSWER_WALL_GREY } else { 0.0 };
    for (is_outline, width) in [(false, wall_width), (true, outline_width)] {
        let runs = geometry.wall_runs(|side| geometry.is_on_outline(side) == is_outline);
        page.stroke(runs.into_iter().map(|run| run.map(|post| grid.point(post))), width, wall_grey);
    }
    for (end, cell) in unlabelled {
        label::draw_symbol_and_key(page, end, cell, area, style);
    }
}

fn drawn_cells(solved: &Solved, design: &Design) -> Vec<Cell> {
    solved.maze.cells().filter(|&cell| !design.surroundings.contains(cell)).collect()
}
