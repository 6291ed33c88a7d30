//! Exact selection: the records that `GL_SELECT` would give.

mod cpu;
mod engine;
mod gpu;
mod known_pick;
mod outlined;

pub use engine::Engine;

use crate::pass::Backend;
use crate::{Error, Gl, Pass, Region, Result, View};
use cpu::CpuEngine;
use gpu::GpuEngine;
use outlined::OutlineEngine;

/// Answers "what lies in this region, hidden or not?" as OpenGL's selection mode does.
///
/// Nothing is rasterized, so geometry that is hidden or smaller than a pixel is hit too. Keep one
/// selector for many picks: it reuses its buffers and the meshes that it has uploaded to the GPU.
#[derive(Debug)]
pub struct Selector {
    cpu: CpuEngine,
    gpu: Option<GpuEngine>,
    outlined: OutlineEngine,
    /// Whether the last pass that began is for that engine.
    has_outline: bool,
}

impl Selector {
    /// A selector on the given engine. Only the GPU engine needs `gl`.
    ///
    /// For [`Engine::Auto`], the environment variable `GLPICK_ENGINE` (`gpu`, `cpu` or `auto`), if
    /// set, chooses the engine. An engine that was asked for and cannot run is an error.
    pub fn new(gl: Option<&Gl>, engine: Engine) -> Result<Self> {
        let gpu = match engine.or_environment()? {
            Engine::Gpu => Some(GpuEngine::new(gl.ok_or(Error::EngineNeedsGl)?)),
            Engine::Cpu | Engine::Auto => None,
        };
        Ok(Self {
            cpu: CpuEngine::default(),
            gpu,
            outlined: OutlineEngine::default(),
            has_outline: false,
        })
    }

    /// Lets the GPU engine answer on any driver, for a caller that judges the answers.
    pub(crate) fn without_known_pick(mut self) -> Self {
        self.gpu.iter_mut().for_each(GpuEngine::waive_known_pick);
        self
    }

    /// The engine that does the clipping: [`Engine::Cpu`] or [`Engine::Gpu`].
    pub fn engine(&self) -> Engine {
        if self.gpu.is_some() { Engine::Gpu } else { Engine::Cpu }
    }

    /// Starts a pick. Fails if the region is empty, or the GPU engine's context is not current.
    ///
    /// A radius, a stroke or a lasso is tested on the CPU, whichever the engine.
    pub fn begin(&mut self, view: &View, region: Region) -> Result<Pass<'_>> {
        let area = region.resolve(view.viewport())?;
        self.has_outline = area.outline.is_some();
        Pass::begin(self.last_backend(), view, area)
    }

    /// Deletes the selector's GL objects now. The selector makes new ones if it is used again.
    pub fn release(&mut self) -> Result<()> {
        self.gpu.as_mut().map_or(Ok(()), GpuEngine::release)
    }

    /// The backend of the last pass that began.
    pub(crate) fn last_backend(&mut self) -> &mut dyn Backend {
        if self.has_outline { &mut self.outlined } else { self.backend() }
    }

    pub(crate) fn backend(&mut self) -> &mut dyn Backend {
        match &mut self.gpu {
            Some(gpu) => gpu,
            None => &mut self.cpu,
        }
    }
}
