//! The built-in shapes are discs and polygons, in whole numbers so that every platform draws the
//! same cells. Users store seeds, so no shape may change.

use derive_more::Display;

/// A shape lies within this distance of the origin, along each axis. The y axis points down.
const EXTENT: i32 = 200;

type Point = (i32, i32);

#[derive(Clone, Copy, Display, PartialEq, Eq, Hash, clap::ValueEnum)]
#[display(rename_all = "lowercase")]
pub enum BuiltInShape {
    Heart,
    Star,
    Circle,
    House,
    Cat,
}

impl BuiltInShape {
    /// Draws the shape as the text of a `SHAPE_FILE`.
    pub fn to_text(self) -> String {
        let steps = || (1 - EXTENT..EXTENT).step_by(2);
        let row = |y| steps().map(move |x| if self.contains((x, y)) { '#' } else { '.' });
        steps().flat_map(|y| row(y).chain(['\n'])).collect()
    }

    fn contains(self, (x, y): Point) -> bool {
        // A symmetric shape gives only its right half.
        let right = (x.abs(), y);
        match self {
            Self::Heart => {
                in_disc(right, (92, -85), 100)
                    || in_polygon(right, &[(0, -85), (168, -21), (0, 180)])
            }
            Self::Star => in_polygon(
                right,
                &[(0, -190), (54, -64), (190, -52), (87, 38), (118, 172), (0, 102)],
            ),
            Self::Circle => in_disc((x, y), (0, 0), 196),
            Self::House => {
                let half =
                    [(0, -196), (196, 0), (153, 0), (153, 196), (31, 196), (31, 98), (0, 98)];
                let chimney = [(76, -172), (130, -172), (130, 0), (76, 0)];
                in_polygon(right, &half) || in_polygon((x, y), &chimney)
            }
            Self::Cat => {
                let ear = in_polygon(right, &[(35, -110), (178, -198), (185, 10)]);
                let eye = in_disc(right, (80, -10), 28);
                let nose = in_polygon(right, &[(0, 52), (36, 52), (0, 98)]);
                (in_disc(right, (25, 30), 165) || ear) && !eye && !nose
            }
        }
    }
}

fn in_disc((x, y): Point, center: Point, radius: i32) -> bool {
    (x - center.0).pow(2) + (y - center.1).pow(2) <= radius.pow(2)
}

/// A point is inside if a ray from it to the right crosses an odd number of edges.
fn in_polygon((x, y): Point, corners: &[Point]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|&(&(x0, y0), &(x1, y1))| {
        (y0 > y) != (y1 > y) && ((x - x0) * (y1 - y0) < (x1 - x0) * (y - y0)) == (y1 > y0)
    });
    crossed.count() % 2 == 1
}
