//! Which calls are passed on, and what comes first.

use glpick_capi::interposed::{flush, report_old_call, report_on_es};

use super::pass_on;

// Batched drawing must reach the driver before the window system shows or copies the picture,
pass_on! {
    |_, _| flush();
    glXSwapBuffers glXSwapBuffersMscOML glXCopySubBufferMESA glXWaitGL glXBindTexImageEXT
    glXReleaseTexImageEXT eglSwapBuffers eglSwapBuffersWithDamageEXT eglSwapBuffersWithDamageKHR
    eglCopyBuffers eglWaitClient eglWaitGL eglCreateSync eglCreateSyncKHR eglBindTexImage
    eglReleaseTexImage
}

// before the framebuffer is changed, written or read,
pass_on! {
    |_, _| flush();
    glBindFramebuffer glDeleteFramebuffers glDeleteFramebuffersEXT glBlitFramebuffer
    glBlitFramebufferEXT glBlitNamedFramebuffer glFramebufferTexture glFramebufferTextureARB
    glFramebufferTextureEXT glFramebufferTexture1D glFramebufferTexture1DEXT glFramebufferTexture2D
    glFramebufferTexture2DEXT glFramebufferTexture3D glFramebufferTexture3DEXT
    glFramebufferTextureLayer glFramebufferTextureLayerEXT glFramebufferRenderbuffer
    glFramebufferRenderbufferEXT glNamedFramebufferTexture glNamedFramebufferTextureLayer
    glNamedFramebufferRenderbuffer glNamedFramebufferDrawBuffer glNamedFramebufferDrawBuffers
    glRenderbufferStorageMultisample glRenderbufferStorageMultisampleEXT glNamedRenderbufferStorage
    glNamedRenderbufferStorageMultisample glDeleteRenderbuffers glDeleteRenderbuffersEXT
    glClearBufferfi glClearBufferfv glClearBufferiv glClearBufferuiv glClearNamedFramebufferfi
    glClearNamedFramebufferfv glClearNamedFramebufferiv glClearNamedFramebufferuiv
    glInvalidateFramebuffer glInvalidateSubFramebuffer glInvalidateNamedFramebufferData
    glInvalidateNamedFramebufferSubData glDiscardFramebufferEXT glReadnPixels glReadnPixelsARB
    glCopyImageSubData
}

// before a texture that it samples or draws into is,
pass_on! {
    |_, _| flush();
    glCopyTexSubImage3D glCopyTexSubImage3DEXT glTexStorage1D glTexStorage2D glTexParameterIiv
    glTexParameterIuiv glCompressedTexImage1D glCompressedTexImage1DARB glCompressedTexSubImage1D
    glCompressedTexSubImage1DARB glGenerateMipmap glGenerateMipmapEXT glGenerateTextureMipmap
    glClearTexImage glClearTexSubImage glTextureSubImage1D glTextureSubImage2D
    glCompressedTextureSubImage2D glCopyTextureSubImage1D glCopyTextureSubImage2D
    glCopyTextureSubImage3D glTextureParameterf glTextureParameterfv glTextureParameteri
    glTextureParameteriv glGetTextureImage glGetTextureSubImage glGetnTexImage glGetnTexImageARB
    glBindTextures glBindTextureUnit glBindSampler glBindSamplers glDeleteSamplers
    glSamplerParameterf glSamplerParameterfv glSamplerParameteri glSamplerParameteriv
    glTextureBarrier glMemoryBarrier glDispatchCompute glDispatchComputeIndirect
}

// and before a change to how it is drawn, counted or waited for.
pass_on! {
    |_, _| flush();
    glEnablei glDisablei glEnableIndexedEXT glDisableIndexedEXT glColorMaski glColorMaskIndexedEXT
    glBlendFunci glBlendFunciARB glBlendFuncSeparatei glBlendFuncSeparateiARB glBlendEquationi
    glBlendEquationiARB glBlendEquationSeparatei glBlendEquationSeparateiARB glViewportArrayv
    glViewportIndexedf glViewportIndexedfv glScissorArrayv glScissorIndexed glScissorIndexedv
    glPolygonOffsetClamp glPolygonOffsetClampEXT glDepthBoundsEXT glSampleMaski glMinSampleShading
    glProvokingVertex glProvokingVertexEXT glUseProgramStages glEndQuery glEndQueryARB
    glBeginQueryIndexed glEndQueryIndexed glQueryCounter glBeginConditionalRender
    glEndConditionalRender glBeginTransformFeedback glResumeTransformFeedback glFenceSync
}

// Core and ES drivers ignore these calls of old extensions, and glpick does not draw them.
pass_on! {
    |name, _| report_old_call(name);
    glTexImage3DEXT glTexSubImage3DEXT glColorTable glColorSubTable glCopyColorTable
    glCopyColorSubTable glColorTableEXT glColorSubTableEXT glColorTableSGI glConvolutionFilter1D
    glConvolutionFilter2D glCopyConvolutionFilter1D glCopyConvolutionFilter2D glSeparableFilter2D
    glHistogram glMinmax glProgramStringARB glBindProgramARB glBindFragmentShaderATI
    glActiveStencilFaceEXT glStencilFuncSeparateATI glStencilOpSeparateATI glPolygonOffsetEXT
    glClampColorARB glCombinerInputNV glFinalCombinerInputNV glLoadProgramNV glBindProgramNV
    glVertexBlendARB glWeightPointerARB glVertexWeightfEXT glBindMultiTextureEXT glMultiTexEnvfEXT
    glMultiTexEnvfvEXT glMultiTexEnviEXT glMultiTexEnvivEXT glMultiTexGeniEXT glMultiTexImage2DEXT
    glTextureImage2DEXT glTextureSubImage2DEXT glTextureParameteriEXT glTextureParameterfEXT
}

/// Draws what is batched, and reports `what` on ES if it `applies`.
fn flush_and_report(applies: bool, what: &'static str) {
    flush();
    if applies {
        report_on_es(what);
    }
}

const SAMPLES_PASSED: u32 = 0x8914;
/// `GL_STENCIL_INDEX`, `GL_DEPTH_COMPONENT`, `GL_RGB`, `GL_RGBA` and `GL_DEPTH_STENCIL`.
const UNSIZED: [u32; 5] = [0x1901, 0x1902, 0x1907, 0x1908, 0x84F9];

// ES refuses these, always or with some arguments.
pass_on! {
    |name, _| flush_and_report(true, name);
    glBindFramebufferEXT
}
pass_on! {
    |_, [_, format, ..]| flush_and_report(UNSIZED.contains(&(format as u32)), "a renderbuffer of no stated size");
    glRenderbufferStorage glRenderbufferStorageEXT
}
pass_on! {
    |_, [target, ..]| flush_and_report(target as u32 == SAMPLES_PASSED, "a query of GL_SAMPLES_PASSED");
    glBeginQuery glBeginQueryARB
}
