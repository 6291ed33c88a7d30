//! The same triangle gives the same record however its vertices and indices lie in memory.

use glpick::glam::{DMat4, Vec3};
use glpick::{Geometry, Mesh, Mode, Result, Vertices};

use crate::support::contexts::on_every_engine;
use crate::support::unit_volume::*;

fn check_each(forms: &[Geometry], expected: [f64; 2]) {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            for form in forms {
                pass.with_name(0, |pass| pass.draw(form, DMat4::IDENTITY))?;
                pass.with_name(1, |pass| pass.draw(&Mesh::new(*form), DMat4::IDENTITY))?;
            }
            Ok(())
        })?;
        assert_depths(&hits, &vec![expected; 2 * forms.len()]);
        Ok(())
    });
}

#[test]
fn positions_may_be_single_double_homogeneous_strided_or_unaligned() -> Result<()> {
    let vectors = TRIANGLE.map(Vec3::from);
    let doubles = vectors.map(|v| v.as_dvec3());
    let homogeneous = vectors.map(|v| 4.0 * v.extend(1.0));
    let interleaved = TRIANGLE.map(|[x, y, z]| [f32::NAN, x, y, z, 9.0]);
    let unaligned = [&[0xFF], bytemuck::cast_slice::<_, u8>(&TRIANGLE)].concat();
    let forms = [
        Geometry::new(Mode::Triangles, &vectors)?,
        Geometry::new(Mode::Triangles, &doubles)?,
        Geometry::new(Mode::Triangles, &homogeneous)?,
        Geometry::new(Mode::Triangles, Vertices::strided::<[f32; 3]>(&interleaved, 4, 20, 3)?)?,
        Geometry::new(Mode::Triangles, Vertices::strided::<[f32; 3]>(&unaligned, 1, 0, 3)?)?,
    ];
    check_each(&forms, [0.25, 0.75]);
    Ok(())
}

#[test]
fn a_missing_z_is_zero() -> Result<()> {
    check_each(&[Geometry::new(Mode::Triangles, &TRIANGLE.map(|[x, y, _]| [x, y]))?], [0.5, 0.5]);
    Ok(())
}

#[test]
fn indices_of_any_width_leave_the_other_vertices_out() -> Result<()> {
    let mut vertices = vec![[0.0_f32, 0.0, 1.0]; 70_000];
    vertices[2] = [f32::NAN; 3];
    for (at, corner) in [(1, 0), (3, 1), (4, 2), (255, 2), (65_535, 2), (69_999, 2)] {
        vertices[at] = TRIANGLE[corner];
    }
    let forms = [
        Geometry::indexed(Mode::Triangles, &vertices, &[1_u8, 3, 4])?,
        Geometry::indexed(Mode::Triangles, &vertices, &[1_u8, 3, 255])?,
        Geometry::indexed(Mode::Triangles, &vertices, &[1_u16, 3, 65_535])?,
        Geometry::indexed(Mode::Triangles, &vertices, &[1_u32, 3, 69_999])?,
    ];
    check_each(&forms, [0.25, 0.75]);
    Ok(())
}
