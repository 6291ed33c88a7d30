//! The box, lasso or brush stroke that a drag draws.

use std::fmt;

use glpick::{Region, WindowPoint};

/// A drag's path, and how to read it.
#[derive(Default)]
pub struct Sweep {
    /// Empty between drags.
    pub path: Vec<WindowPoint>,
    pub is_lasso: bool,
    /// Whether a part or an element must lie wholly inside.
    pub encloses: bool,
    /// The radius of the brush, while that takes the place of the box or the lasso.
    pub brush: Option<f64>,
}

impl Sweep {
    /// The corners of what has been swept so far.
    pub fn outline(&self) -> Vec<WindowPoint> {
        match self.box_corners() {
            _ if self.brush.is_some() => Vec::new(),
            Some((a, b)) => {
                vec![a, WindowPoint::new(b.0.x, a.0.y), b, WindowPoint::new(a.0.x, b.0.y)]
            }
            None => self.path.clone(),
        }
    }

    /// For a brush, that of its last move.
    pub fn region(&self) -> Region {
        let region = match (self.brush, &self.path[..], self.box_corners()) {
            (Some(radius), &[.., from, to] | &[from @ to], _) => Region::stroke(from, to, radius),
            (_, _, Some((a, b))) => Region::between(a, b),
            _ => Region::lasso(self.outline()),
        };
        if self.encloses { region.enclosed() } else { region }
    }

    fn box_corners(&self) -> Option<(WindowPoint, WindowPoint)> {
        Some((*self.path.first()?, *self.path.last()?)).filter(|_| !self.is_lasso)
    }
}

impl fmt::Display for Sweep {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.encloses { "enclosing " } else { "" })?;
        match self.brush {
            Some(radius) => write!(out, "brush of {radius} pixels"),
            None => out.write_str(if self.is_lasso { "lasso" } else { "box" }),
        }
    }
}
