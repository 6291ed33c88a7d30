//! Numbers on the command line, with commas between them.

use std::str::FromStr;

use glpick::WindowPoint;
use glpick::glam::DVec3;

/// Larger windows are surely mistakes, and their pictures would not fit in memory.
const MAX_WINDOW_SIDE: u32 = 16384;

fn list<T: FromStr, const N: usize>(text: &str, accepts: fn(&T) -> bool) -> Option<[T; N]> {
    any_list(text, accepts)?.try_into().ok()
}

fn any_list<T: FromStr>(text: &str, accepts: fn(&T) -> bool) -> Option<Vec<T>> {
    text.split(',').map(|number| number.trim().parse().ok().filter(accepts)).collect()
}

fn is_finite(number: &f64) -> bool {
    number.is_finite()
}

fn is_positive(number: &f64) -> bool {
    number.is_finite() && *number > 0.0
}

pub fn point(text: &str) -> Result<WindowPoint, &'static str> {
    let [x, y] = list(text, is_finite).ok_or("expected two finite numbers, such as 400,300")?;
    Ok(WindowPoint::new(x, y))
}

pub fn corners(text: &str) -> Result<[WindowPoint; 2], &'static str> {
    let [x0, y0, x1, y1] =
        list(text, is_finite).ok_or("expected four finite numbers, such as 10,10,200,150")?;
    Ok([WindowPoint::new(x0, y0), WindowPoint::new(x1, y1)])
}

/// The corners of a lasso.
#[derive(Clone)]
pub struct Path(pub Vec<WindowPoint>);

pub fn path(text: &str) -> Result<Path, &'static str> {
    let numbers =
        any_list(text, is_finite).filter(|numbers| numbers.len() >= 6 && numbers.len() % 2 == 0);
    let numbers = numbers.ok_or("expected three or more points, such as 10,10,200,10,100,150")?;
    Ok(Path(numbers.as_chunks().0.iter().map(|&[x, y]| WindowPoint::new(x, y)).collect()))
}

pub fn vector(text: &str) -> Result<DVec3, &'static str> {
    list(text, is_finite).map(DVec3::from).ok_or("expected three finite numbers, such as 0,0,-1")
}

pub fn size(text: &str) -> Result<[f64; 2], &'static str> {
    list(text, is_positive).ok_or("expected two numbers above zero, such as 5,5")
}

pub fn length(text: &str) -> Result<f64, &'static str> {
    list(text, is_positive).map(|[length]| length).ok_or("expected a number above zero")
}

pub fn angle(text: &str) -> Result<f64, &'static str> {
    length(text).ok().filter(|&degrees| degrees < 180.0).ok_or("expected degrees between 0 and 180")
}

pub fn window(text: &str) -> Result<[u32; 2], String> {
    list(text, |side| (1..=MAX_WINDOW_SIDE).contains(side)).ok_or_else(|| {
        format!("expected two whole numbers from 1 to {MAX_WINDOW_SIDE}, such as 800,600")
    })
}
