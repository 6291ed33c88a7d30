//! The flags that tell where to select.

use glpick::{Recording, Region, ScreenPoint, WindowPoint};

use crate::{Result, numbers};

#[derive(clap::Args)]
#[command(next_help_heading = "Region")]
pub struct Flags {
    /// A point, in pixels from the window's top left [default: that of a captured pass]
    #[arg(long, value_name = "X,Y", value_parser = numbers::point, allow_hyphen_values = true)]
    at: Option<WindowPoint>,

    /// The size of a box around the point, in pixels [default: that of a captured pass, or 1,1]
    #[arg(long, value_name = "W,H", value_parser = numbers::size, allow_hyphen_values = true)]
    size: Option<[f64; 2]>,

    /// The radius of a circle around the point instead, in pixels
    #[arg(long, value_name = "R", value_parser = numbers::length, allow_hyphen_values = true, conflicts_with = "size")]
    radius: Option<f64>,

    /// The box between two corners
    #[arg(long = "box", value_name = "X0,Y0,X1,Y1", value_parser = numbers::corners, allow_hyphen_values = true, conflicts_with_all = ["at", "size", "radius"])]
    corners: Option<[WindowPoint; 2]>,

    /// The polygon through three or more points
    #[arg(long, value_name = "X,Y,…", value_parser = numbers::path, allow_hyphen_values = true, conflicts_with_all = ["at", "size", "radius", "corners"])]
    lasso: Option<numbers::Path>,

    /// Only what lies wholly inside
    #[arg(long)]
    pub enclosed: bool,
}

impl Flags {
    /// The region, for all that touches it.
    pub fn touching(&self, captured: Option<&Recording>) -> Result<Region> {
        let centre: ScreenPoint = match (self, captured) {
            (Self { corners: Some([a, b]), .. }, _) => return Ok(Region::between(*a, *b)),
            (Self { lasso: Some(path), .. }, _) => {
                return Ok(Region::lasso(path.0.iter().copied()));
            }
            (Self { at: Some(point), .. }, _) => (*point).into(),
            (_, Some(pass)) => pass.cursor().into(),
            _ => return Err("give --at, --box or --lasso".into()),
        };
        let [width, height] = self.size.or(captured.map(Recording::size)).unwrap_or([1.0; 2]);
        Ok(self
            .radius
            .map_or(Region::sized(centre, width, height), |it| Region::radius(centre, it)))
    }
}
