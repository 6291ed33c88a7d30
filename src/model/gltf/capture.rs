//! What a [captured pass](crate::Recording::save) adds to glTF, in the `extras` of the file and of
//! its nodes.

use std::sync::Arc;

use glam::{DVec2, DVec4};

use super::json::Json;
use crate::ray::Trim;
use crate::recording::{CULLINGS, FORMAT_VERSION};
use crate::{ClipDepth, Culling, GlPoint, MAX_NAME_DEPTH, Recording, View, Viewport, Winding};

fn ours(object: Json<'_>) -> Json<'_> {
    object.get("extras").get("glpick")
}

/// The pass's view and region. `None` if the file is no capture.
pub fn recording(root: Json<'_>) -> Result<Option<Recording>, String> {
    fn needed<const N: usize>(pass: Json<'_>, key: &str) -> Result<[f64; N], String> {
        pass.vector(key)?.ok_or_else(|| format!("its `{key}` is missing"))
    }
    let pass = ours(root);
    let Some(version) = pass.optional("version")? else { return Ok(None) };
    if version > FORMAT_VERSION as usize {
        return Err(format!(
            "it has version {version}, and this glpick reads up to {FORMAT_VERSION}"
        ));
    }
    let ([x, y, width, height], [near, far]) =
        (needed(pass, "viewport")?, needed(pass, "depth_range")?);
    let viewport = Viewport::new(x as i32, y as i32, width as u32, height as u32)
        .in_window((y + height) as u32);
    let clip_depth = if pass.flag("zero_to_one") == Some(true) {
        ClipDepth::ZeroToOne
    } else {
        ClipDepth::default()
    };
    let view = View::new(needed::<16>(pass, "projection")?, glam::DMat4::IDENTITY, viewport)
        .and_then(|view| view.with_clip_depth(clip_depth).with_depth_range(near, far))
        .map_err(|cause| cause.to_string())?;
    let (cursor, size) =
        (GlPoint(needed(pass, "cursor")?.into()), DVec2::from(needed(pass, "size")?));
    let mut recording = Recording::new(view, cursor, size);
    recording.lacks_draws = pass.flag("lacks_draws") == Some(true);
    Ok(Some(recording))
}

/// What a user must know before trusting picks in a capture.
pub fn warning(recording: &Recording) -> Option<String> {
    let text = "the capture lacks the draws that were handed to the driver, and their hits";
    recording.lacks_draws.then(|| text.to_owned())
}

/// Whether a node only shows the pick's region.
pub fn is_region(node: Json<'_>) -> bool {
    ours(node).flag("is_region") == Some(true)
}

/// The name stack of all that lies below a node, if it gives one.
pub fn names(node: Json<'_>) -> Result<Option<Arc<[u32]>>, String> {
    let names: Option<Arc<[u32]>> =
        ours(node).wholes("names")?.into_iter().map(|it| it.try_into().ok()).collect();
    let names =
        names.filter(|names| names.len() <= MAX_NAME_DEPTH).ok_or("its names are no name stack")?;
    Ok(ours(node).get("names").exists().then_some(names))
}

/// A draw's culling and clip planes, if it has any.
pub fn trim(node: Json<'_>) -> Result<Option<Arc<Trim>>, String> {
    let draw = ours(node);
    let word = draw.text("culling").unwrap_or("none");
    let (culling, _) =
        CULLINGS.into_iter().find(|it| it.1 == word).ok_or("its culling is unknown")?;
    let plane = |plane: Json<'_>| {
        let numbers: Option<Vec<f64>> = plane.0.as_array()?.iter().map(|it| it.as_f64()).collect();
        <[f64; 4]>::try_from(numbers?).ok().map(DVec4::from)
    };
    let planes: Option<Vec<DVec4>> = draw.list("clip_planes").map(plane).collect();
    let planes = planes.ok_or("a clip plane is not four numbers")?;
    let front_face =
        Winding::CounterClockwise.turned_if(draw.flag("front_is_clockwise") == Some(true));
    Ok((culling != Culling::None || !planes.is_empty())
        .then(|| Arc::new(Trim { culling, front_face, planes })))
}
