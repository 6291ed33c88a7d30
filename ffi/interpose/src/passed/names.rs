//! Which calls are passed on, and what comes first.

use glpick_capi::interposed::{flush, report_old_call};

use super::pass_on;

// Batched drawing must reach the driver before the window system shows or copies the picture,
pass_on! {
    |_| flush();
    glXSwapBuffers glXSwapBuffersMscOML glXCopySubBufferMESA glXWaitGL glXBindTexImageEXT
    glXReleaseTexImageEXT eglSwapBuffers eglSwapBuffersWithDamageEXT eglSwapBuffersWithDamageKHR
    eglCopyBuffers eglWaitClient eglWaitGL eglCreateSync eglCreateSyncKHR eglBindTexImage
    eglReleaseTexImage
}

// before the framebuffer is changed, written or read,
pass_on! {
    |_| flush();
    glBindFramebuffer glBindFramebufferEXT glDeleteFramebuffers glDeleteFramebuffersEXT
    glBlitFramebuffer glBlitFramebufferEXT glBlitNamedFramebuffer glFramebufferTexture
    glFramebufferTextureARB glFramebufferTextureEXT glFramebufferTexture1D glFramebufferTexture1DEXT
    glFramebufferTexture2D glFramebufferTexture2DEXT glFramebufferTexture3D
    glFramebufferTexture3DEXT glFramebufferTextureLayer glFramebufferTextureLayerEXT
    glFramebufferRenderbuffer glFramebufferRenderbufferEXT glNamedFramebufferTexture
    glNamedFramebufferTextureLayer glNamedFramebufferRenderbuffer glNamedFramebufferDrawBuffer
    glNamedFramebufferDrawBuffers glRenderbufferStorage glRenderbufferStorageEXT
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
    |_| flush();
    glTexImage3DEXT glTexSubImage3DEXT glCopyTexSubImage3D
    glCopyTexSubImage3DEXT glTexStorage1D glTexStorage2D glTexParameterIiv glTexParameterIuiv
    glCompressedTexImage1D glCompressedTexImage1DARB glCompressedTexImage2D
    glCompressedTexImage2DARB glCompressedTexSubImage1D glCompressedTexSubImage1DARB
    glCompressedTexSubImage2D glCompressedTexSubImage2DARB glGenerateMipmap glGenerateMipmapEXT
    glGenerateTextureMipmap glClearTexImage glClearTexSubImage glTextureSubImage1D
    glTextureSubImage2D glCompressedTextureSubImage2D glCopyTextureSubImage1D
    glCopyTextureSubImage2D glCopyTextureSubImage3D glTextureParameterf glTextureParameterfv
    glTextureParameteri glTextureParameteriv glGetTextureImage glGetTextureSubImage glGetnTexImage
    glGetnTexImageARB glBindTextures glBindTextureUnit glBindSampler glBindSamplers glDeleteSamplers
    glSamplerParameterf glSamplerParameterfv glSamplerParameteri glSamplerParameteriv
    glTextureBarrier glMemoryBarrier glDispatchCompute glDispatchComputeIndirect
}

// and before a change to how it is drawn, counted or waited for.
pass_on! {
    |_| flush();
    glEnablei glDisablei glEnableIndexedEXT glDisableIndexedEXT glColorMaski glColorMaskIndexedEXT
    glBlendFunci glBlendFunciARB glBlendFuncSeparatei glBlendFuncSeparateiARB glBlendEquationi
    glBlendEquationiARB glBlendEquationSeparatei glBlendEquationSeparateiARB glViewportArrayv
    glViewportIndexedf glViewportIndexedfv glScissorArrayv glScissorIndexed glScissorIndexedv
    glPolygonOffsetClamp glPolygonOffsetClampEXT glDepthBoundsEXT glSampleMaski glMinSampleShading
    glProvokingVertex glProvokingVertexEXT glUseProgramStages glBeginQuery glBeginQueryARB
    glEndQuery glEndQueryARB glBeginQueryIndexed glEndQueryIndexed glQueryCounter
    glBeginConditionalRender glEndConditionalRender glBeginTransformFeedback
    glResumeTransformFeedback glFenceSync
}

// Core and ES drivers ignore these calls of old extensions, and glpick does not draw them.
pass_on! {
    report_old_call;
    glColorTable glColorSubTable glCopyColorTable glCopyColorSubTable glColorTableEXT
    glColorSubTableEXT glColorTableSGI glConvolutionFilter1D glConvolutionFilter2D
    glCopyConvolutionFilter1D glCopyConvolutionFilter2D glSeparableFilter2D glHistogram glMinmax
    glProgramStringARB glBindProgramARB glBindFragmentShaderATI glActiveStencilFaceEXT
    glStencilFuncSeparateATI glStencilOpSeparateATI glPolygonOffsetEXT glClampColorARB
    glCombinerInputNV glFinalCombinerInputNV glLoadProgramNV glBindProgramNV glVertexBlendARB
    glWeightPointerARB glVertexWeightfEXT glBindMultiTextureEXT glMultiTexEnvfEXT glMultiTexEnvfvEXT
    glMultiTexEnviEXT glMultiTexEnvivEXT glMultiTexGeniEXT glMultiTexImage2DEXT glTextureImage2DEXT
    glTextureSubImage2DEXT glTextureParameteriEXT glTextureParameterfEXT glNamedBufferDataEXT
    glNamedBufferSubDataEXT
}
