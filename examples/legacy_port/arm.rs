//! `examples/c/robot_arm.c`, line for line.

use glpick::Gl;
use glpick::demo::Result;
use glpick::glow::{self, HasContext};
use glpick::legacy::{
    Capability, Context, Face, LightParameter, MaterialParameter, MatrixMode, Quadric, RenderMode,
};

/// Limbs are named from 1, outwards, and the joint of limb n is `FIRST_JOINT + n - 1`.
const LIMBS: usize = 3;
const FIRST_JOINT: u32 = 11;
const BUFFER_WORDS: usize = 64;

const LENGTHS: [f64; LIMBS] = [2.0, 1.6, 0.9];
const RADII: [f64; LIMBS] = [0.32, 0.25, 0.18];
const STEEL: [f32; 4] = [0.35, 0.5, 0.75, 1.0];
const BRASS: [f32; 4] = [0.85, 0.6, 0.2, 1.0];
const RED: [f32; 4] = [0.9, 0.2, 0.15, 1.0];

pub struct Arm {
    /// For the calls that modern GL still has.
    driver: Gl,
    gl: Context,
    angles: [f64; LIMBS],
    chosen: u32,
    quadric: Quadric,
}

impl Arm {
    pub fn init(driver: &Gl) -> Result<Self> {
        let mut gl = Context::new(Some(driver))?;
        let quadric = Quadric::default();
        // SAFETY: the context is current.
        unsafe { driver.glow().clear_color(0.09, 0.10, 0.13, 1.0) };
        gl.enable(Capability::DEPTH_TEST);
        gl.enable(Capability::LIGHTING);
        gl.enable(Capability::light(0));
        gl.enable(Capability::light(1));
        gl.light(0, LightParameter::Position, &[-1.0, 2.0, 2.0, 0.0]);
        gl.light(1, LightParameter::Position, &[4.0, -3.0, -4.0, 1.0]);
        gl.light(1, LightParameter::Diffuse, &[0.5, 0.4, 0.3, 1.0]);
        gl.material(Face::Front, MaterialParameter::Specular, &[0.5, 0.5, 0.5, 1.0]);
        gl.material(Face::Front, MaterialParameter::Shininess, &[30.0]);
        Ok(Self { driver: driver.clone(), gl, angles: [20.0, -75.0, -50.0], chosen: 0, quadric })
    }

    fn paint(&mut self, colour: [f32; 4]) {
        self.gl.material(Face::Front, MaterialParameter::AmbientAndDiffuse, &colour);
    }

    /// A closed, tapering rod up the y axis.
    fn draw_rod(&mut self, base: f64, top: f64, length: f64) {
        self.gl.push_matrix();
        self.gl.rotate(-90.0, 1.0, 0.0, 0.0);
        self.gl.cylinder(&self.quadric, base, top, length, 32, 4);
        self.gl.translate(0.0, 0.0, length);
        self.gl.disk(&self.quadric, 0.0, top, 32, 1);
        self.gl.pop_matrix();
    }

    /// Multiplies onto the projection matrix, so that a pick matrix can go first.
    fn draw_arm(&mut self, viewport: [i32; 4]) {
        self.gl.perspective(40.0, f64::from(viewport[2]) / f64::from(viewport[3]), 2.0, 20.0);
        self.gl.matrix_mode(MatrixMode::Modelview);
        self.gl.load_identity();
        self.gl.look_at([1.5, 3.0, 6.0], [0.2, 1.2, 0.0], [0.0, 1.0, 0.0]);

        for i in 0..LIMBS {
            self.gl.rotate(self.angles[i], 0.0, 0.0, 1.0);
            self.gl.push_name(i as u32 + 1);
            self.paint(if self.chosen == i as u32 + 1 { RED } else { STEEL });
            self.draw_rod(RADII[i], 0.7 * RADII[i], LENGTHS[i]);
            self.gl.push_name(FIRST_JOINT + i as u32);
            self.paint(BRASS);
            self.gl.sphere(&self.quadric, 1.4 * RADII[i], 32, 16);
            self.gl.pop_name();
            self.gl.pop_name();
            self.gl.translate(0.0, LENGTHS[i], 0.0);
        }
    }

    pub fn draw(&mut self) {
        let viewport = self.gl.get_viewport();
        // SAFETY: the context is current.
        unsafe { self.driver.glow().clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT) };
        self.gl.matrix_mode(MatrixMode::Projection);
        self.gl.load_identity();
        self.draw_arm(viewport);
    }

    pub fn pick(&mut self, x: f64, y: f64) {
        let viewport = self.gl.get_viewport();
        self.gl.select_buffer(BUFFER_WORDS);
        self.gl.render_mode(RenderMode::Select);
        self.gl.init_names();
        self.gl.matrix_mode(MatrixMode::Projection);
        self.gl.load_identity();
        self.gl.pick_matrix(x, f64::from(viewport[3]) - y, 5.0, 5.0, viewport);
        self.draw_arm(viewport);
        let hits = self.gl.render_mode(RenderMode::Render);

        let mut record = self.gl.selection();
        let mut nearest = u32::MAX;
        self.chosen = 0;
        for _ in 0..hits {
            let end = 3 + record[0] as usize;
            print!("depths {} {} names", record[1], record[2]);
            record[3..end].iter().for_each(|name| print!(" {name}"));
            println!();
            if record[1] < nearest {
                nearest = record[1];
                self.chosen = record[3];
            }
            record = &record[end..];
        }
        println!("chosen {}", self.chosen);
    }

    pub fn bend(&mut self, degrees: f64) {
        if self.chosen != 0 {
            self.angles[self.chosen as usize - 1] += degrees;
        }
    }
}
