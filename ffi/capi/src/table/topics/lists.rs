//! Display lists. A compatibility driver has its own, and gives out the names.

use super::*;

entry_points! {
    lists, "Display lists";

    Now Old glGenLists(range: GLsizei) -> GLuint => else |c| c.gl.gen_lists(arguments::count(range)? as GLuint);
    Now Old glIsList(list: GLuint) -> GLboolean => else |c| c.gl.is_list(list).into();
    Now Old glDeleteLists(list: GLuint, range: GLsizei) => |c| c.gl.delete_lists(list, arguments::count(range)? as GLuint);
    Own(NewList(mode)) Old glNewList(list: GLuint, mode: GLenum) => |c| c.new_list(list, known(ListMode::from_gl(mode))?);
    Now(EndList) Old glEndList() => |c| c.gl.end_list();
    Geometry(List(list)) Old glCallList(list: GLuint) => |c| c.call_list(list);
    Geometry(Lists(n, kind, lists)) Old glCallLists(n: GLsizei, kind: GLenum, lists: *const c_void) => |c| c.call_lists(n, kind, lists)?;
    State Old glListBase(base: GLuint) => |c| c.gl.list_base(base);
}
