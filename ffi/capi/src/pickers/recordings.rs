//! From the old calls to the pickers: what the current context's last selection drew.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use glpick::legacy::{Context, Keep};
use glpick::{Error, Recording};

use super::arrays::fill;
use super::handles::register;
use super::outcome::{Failure, GlpickResult, Outcome, bad_argument, call, needed, one_of};
use super::rays::GlpickRayHit;
use super::scenes::GlpickScene;
use super::views::{GlpickRegion, GlpickView};
use crate::boundary::current;

/// For glpickSetRecording: keep no drawing, the draws near the pick, or every draw.
pub const GLPICK_KEEP_NOTHING: u32 = 0;
pub const GLPICK_KEEP_NEAR: u32 = 1;
pub const GLPICK_KEEP_EVERYTHING: u32 = 2;

fn with_context(name: &'static str, work: impl FnOnce(&mut Context) -> Outcome) -> GlpickResult {
    call(name, || {
        let none = || {
            Failure(GlpickResult::GLPICK_GL, "no glpick context is current on this thread".into())
        };
        // SAFETY: a current context is alive, and this thread's alone.
        work(&mut unsafe { current::get().as_mut() }.ok_or_else(none)?.gl)
    })
}

fn recording(gl: &Context, number: usize) -> Outcome<&Recording> {
    let all = gl.recordings().map_err(Error::clone)?;
    Ok(all.get(number).ok_or(Error::NoSuch { what: "recording", number, count: all.len() })?)
}

/// Sets how much of their drawing the current context's later GL_SELECT passes keep. It changes no
/// record. The context owns what is kept, until its next pass ends.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetRecording(keep: u32) -> GlpickResult {
    with_context("glpickSetRecording", |gl| {
        let amounts = [
            (GLPICK_KEEP_NOTHING, Keep::Nothing),
            (GLPICK_KEEP_NEAR, Keep::Near),
            (GLPICK_KEEP_EVERYTHING, Keep::Everything),
        ];
        Ok(gl.set_recording(one_of(amounts, keep, "amount to keep")?)?)
    })
}

/// After glRenderMode, writes where the cursor's ray first meets a record of a recorded pass, to
/// the caller's struct. Its `point` and `normal` are in eye space, and its `local_point` in object
/// space. If the ray passes the record by, the hit is the record's point nearest the cursor. A
/// record that the driver made gives a miss.
#[unsafe(no_mangle)]
pub extern "C" fn glpickGetRecordRayHit(
    record: usize,
    hit: Option<&mut MaybeUninit<GlpickRayHit>>,
) -> GlpickResult {
    with_context("glpickGetRecordRayHit", |gl| {
        needed(hit, "hit")?.write(GlpickRayHit::of(gl.ray_hit(record)?.as_ref()));
        Ok(())
    })
}

/// Compares the last recorded pass with the ray picker and a brute-force reference, and writes how
/// many differences are wrong. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCompareRecords(wrong: Option<&mut MaybeUninit<usize>>) -> GlpickResult {
    with_context("glpickCompareRecords", |gl| {
        needed(wrong, "wrong")?.write(gl.compare()?.len());
        Ok(())
    })
}

/// Writes how many recordings the last pass made: one for each projection and depth range that it
/// drew under. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCountRecordings(count: Option<&mut MaybeUninit<usize>>) -> GlpickResult {
    with_context("glpickCountRecordings", |gl| {
        needed(count, "count")?.write(gl.recordings().map_err(Error::clone)?.len());
        Ok(())
    })
}

/// Makes a scene in eye space, a view without the pick matrix, and a region of one of those
/// recordings. `cursor` gets the region's centre, from the viewport's top. Any of the four may be
/// NULL. The caller destroys the handles, which outlive the pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickGetRecording(
    index: usize,
    scene: Option<&mut MaybeUninit<*mut GlpickScene>>,
    view: Option<&mut MaybeUninit<*mut GlpickView>>,
    region: Option<&mut MaybeUninit<*mut GlpickRegion>>,
    cursor: *mut f64,
) -> GlpickResult {
    with_context("glpickGetRecording", |gl| {
        let recording = recording(gl, index)?;
        let centre = recording.view().viewport().to_window(recording.cursor())?.0;
        // SAFETY: the caller's arrays are what it says.
        unsafe { fill(cursor, if cursor.is_null() { 0 } else { 2 }, centre.to_array(), "cursor")? };
        scene.map(|scene| scene.write(register(GlpickScene(recording.scene().clone().into()))));
        view.map(|view| view.write(register(GlpickView((*recording.view()).into()))));
        region.map(|region| region.write(register(GlpickRegion(recording.region().into()))));
        Ok(())
    })
}

/// Saves one of those recordings as a GLB file. The path is UTF-8, and is only read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickSaveRecording(index: usize, path: *const c_char) -> GlpickResult {
    with_context("glpickSaveRecording", |gl| {
        needed((!path.is_null()).then_some(()), "path")?;
        // SAFETY: the caller promises a terminated string.
        let path = unsafe { CStr::from_ptr(path) }
            .to_str()
            .map_err(|_| bad_argument("the path is not UTF-8"))?;
        Ok(recording(gl, index)?.save(path)?)
    })
}
