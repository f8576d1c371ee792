package dev.framelab.probes.agent.gl;

import static org.lwjgl.opengl.GL11.GL_TEXTURE;
import static org.lwjgl.opengl.GL11.GL_VERTEX_ARRAY;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL43.GL_BUFFER;
import static org.lwjgl.opengl.GL43.GL_DISPLAY_LIST;
import static org.lwjgl.opengl.GL43.GL_PROGRAM;
import static org.lwjgl.opengl.GL43.GL_PROGRAM_PIPELINE;
import static org.lwjgl.opengl.GL43.GL_QUERY;
import static org.lwjgl.opengl.GL43.GL_SAMPLER;
import static org.lwjgl.opengl.GL43.GL_SHADER;

/** The kinds of OpenGL object that are followed. Each has names of its own. */
public enum Kind {
  BUFFER("buffer", GL_BUFFER),
  TEXTURE("texture", GL_TEXTURE),
  RENDERBUFFER("renderbuffer", GL_RENDERBUFFER),
  FRAMEBUFFER("framebuffer", GL_FRAMEBUFFER),
  VERTEX_ARRAY("vertex array", GL_VERTEX_ARRAY),
  PROGRAM("program", GL_PROGRAM),
  SHADER("shader", GL_SHADER),
  PIPELINE("program pipeline", GL_PROGRAM_PIPELINE),
  SAMPLER("sampler", GL_SAMPLER),
  QUERY("query", GL_QUERY),
  DISPLAY_LIST("display list", GL_DISPLAY_LIST);

  final String noun;

  /** What glObjectLabel calls it. */
  final int identifier;

  Kind(String noun, int identifier) {
    this.noun = noun;
    this.identifier = identifier;
  }

  /** Whether contexts that share objects share these too. */
  boolean isShared() {
    return this != FRAMEBUFFER && this != VERTEX_ARRAY && this != PIPELINE && this != QUERY;
  }

  /** Whether, outside the core profile, binding a free name makes an object. */
  boolean isMadeByBinding() {
    return this == BUFFER || this == TEXTURE || this == RENDERBUFFER || this == FRAMEBUFFER;
  }

  /** Whether a deleted one keeps its name for as long as it is in use or attached. */
  boolean lingers() {
    return this == PROGRAM || this == SHADER;
  }

  GlObject newObject(int name) {
    return switch (this) {
      case BUFFER -> new BufferObject(name);
      case TEXTURE, RENDERBUFFER -> new ImageObject(this, name);
      case VERTEX_ARRAY -> new VertexArray(name);
      case DISPLAY_LIST -> new DisplayList(name);
      default -> new GlObject(this, name);
    };
  }
}
