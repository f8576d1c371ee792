package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glReadPixels;
import static org.lwjgl.opengl.GL12C.GL_BGRA;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL30C.glBindFramebuffer;
import static org.lwjgl.opengl.GL30C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL30C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL30C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL30C.glGenFramebuffers;
import static org.lwjgl.opengl.GL30C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL30C.glRenderbufferStorage;

import dev.framelab.engine.backend.PictureSink;
import dev.framelab.engine.backend.Screen;
import dev.framelab.engine.backend.WindowState;
import org.jspecify.annotations.Nullable;

/** A framebuffer object whose present is a read-back into the host's memory. */
final class ReadBack implements Screen {
  private final PictureSink sink;
  private final @Nullable PopOut popOut;
  private final GlTimer timer = new GlTimer();
  private final int framebuffer = GlObjects.created(glGenFramebuffers());
  private final int colour = GlObjects.created(glGenRenderbuffers());
  private final int depth = GlObjects.created(glGenRenderbuffers());
  private int width;
  private int height;

  /** The pop-out is null for a context with no window. */
  ReadBack(PictureSink sink, @Nullable PopOut popOut) {
    this.popOut = popOut;
    this.sink = sink;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  }

  @Override
  public void begin(int width, int height) {
    if (width != this.width || height != this.height) {
      this.width = width;
      this.height = height;
      attach(colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
      attach(depth, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
      if (popOut != null) {
        popOut.setPicture(framebuffer, width, height);
      }
    }
    timer.start();
  }

  @Override
  public void present() {
    timer.stop();
    read();
    if (popOut != null) {
      popOut.present();
    }
    GlObjects.requireNoError();
  }

  @Override
  public void pollEvents() {
    if (popOut != null) {
      popOut.pollEvents();
    }
  }

  @Override
  public void awaitVsync() {
    if (popOut != null) {
      popOut.awaitVsync();
    }
  }

  @Override
  public long gpuNanos() {
    return timer.nanos();
  }

  WindowState.Size size() {
    return new WindowState.Size(width, height);
  }

  void read() {
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, sink.bufferFor(width, height));
  }

  @Override
  public void release() {
    timer.delete();
    glDeleteFramebuffers(GlObjects.deleted(framebuffer));
    glDeleteRenderbuffers(GlObjects.deleted(colour));
    glDeleteRenderbuffers(GlObjects.deleted(depth));
  }

  private void attach(int renderbuffer, int format, int attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
  }
}
