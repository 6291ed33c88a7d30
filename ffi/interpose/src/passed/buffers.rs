//! The calls outside the table that write to a buffer object, or let something else write to it.

use glpick_capi::interposed::{report_old_call, writes, written_through};

use super::pass_on;

// By target.
pass_on! {
    |_, [target, ..]| written_through(target as u32);
    glBufferStorage glBufferStorageEXT glClearBufferData glClearBufferSubData glMapBufferOES
}
pass_on! {
    |_, [_, target, ..]| written_through(target as u32);
    glCopyBufferSubData glCopyBufferSubDataNV
}

// By name. Those of EXT_direct_state_access are ignored by core and ES drivers.
pass_on! {
    |_, [name, ..]| writes::written(name as u32);
    glNamedBufferData glNamedBufferSubData glNamedBufferStorage glNamedBufferStorageEXT
    glClearNamedBufferData glClearNamedBufferDataEXT glClearNamedBufferSubData
    glClearNamedBufferSubDataEXT glMapNamedBuffer glMapNamedBufferEXT glMapNamedBufferRange
    glMapNamedBufferRangeEXT glInvalidateBufferData glInvalidateBufferSubData
}
pass_on! {
    |call, [name, ..]| {
        report_old_call(call);
        writes::written(name as u32);
    };
    glNamedBufferDataEXT glNamedBufferSubDataEXT
}
// Attaching indices counts as a write, since they may replace a deleted buffer of the same name.
pass_on! {
    |_, [_, name, ..]| writes::written(name as u32);
    glCopyNamedBufferSubData glNamedCopyBufferSubDataEXT glGetQueryBufferObjectiv
    glGetQueryBufferObjectuiv glGetQueryBufferObjecti64v glGetQueryBufferObjectui64v
    glVertexArrayElementBuffer
}

// To a shader, as storage, a counter, an image or the output of transform feedback.
pass_on! {
    |_, [target, _, name, ..]| writes::bound(target as u32, name as u32);
    glBindBufferBase glBindBufferBaseEXT glBindBufferBaseNV glBindBufferRange glBindBufferRangeEXT
    glBindBufferRangeNV glBindBufferOffsetEXT glBindBufferOffsetNV
}
pass_on! {
    |_, [target, _, count, names, ..]| bound_each(target as u32, count as i32, names);
    glBindBuffersBase glBindBuffersRange
}
pass_on! {
    |_, [_, _, name, ..]| writes::expose(name as u32);
    glTexBuffer glTexBufferARB glTexBufferEXT glTexBufferOES glTexBufferRange glTexBufferRangeEXT
    glTexBufferRangeOES glTextureBuffer glTextureBufferRange glTransformFeedbackBufferBase
    glTransformFeedbackBufferRange
}
pass_on! {
    |_, [_, _, _, name, ..]| writes::expose(name as u32);
    glTextureBufferEXT glTextureBufferRangeEXT glMultiTexBufferEXT
}

// Outside memory, sparse pages, addresses on the GPU and linked GPUs are too rare to follow by name.
pass_on! {
    |_, _| writes::expose_all();
    glBufferStorageMemEXT glNamedBufferStorageMemEXT glBufferStorageExternalEXT
    glNamedBufferStorageExternalEXT glBufferAttachMemoryNV glNamedBufferAttachMemoryNV
    glBufferPageCommitmentARB glNamedBufferPageCommitmentARB glNamedBufferPageCommitmentEXT
    glBufferPageCommitmentMemNV glNamedBufferPageCommitmentMemNV glMakeBufferResidentNV
    glMakeNamedBufferResidentNV glMulticastBufferSubDataNV glMulticastCopyBufferSubDataNV
    glLGPUNamedBufferSubDataNVX glAsyncCopyBufferSubDataNVX
}

fn bound_each(target: u32, count: i32, names: usize) {
    let names: *const u32 = std::ptr::with_exposed_provenance(names);
    for at in (0..count).filter(|_| !names.is_null()) {
        // SAFETY: OpenGL's contract, that the pointer is null or holds `count` names.
        writes::bound(target, unsafe { names.add(at as usize).read() });
    }
}
